"""A season's name and rules, as the host types them."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from history import names
from history.models import Season

MAX_PLACES = 300
MAX_BEST_GAMES = 999
WHOLE_NUMBER = re.compile(r"[0-9]{1,4}")


class PointsField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return ", ".join(map(str, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[int]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        if not (0 < len(words) <= MAX_PLACES and all(map(WHOLE_NUMBER.fullmatch, words))):
            reason = _("Type up to %(places)s whole numbers from 0 to 9999, such as 10, 7, 5.")
            raise forms.ValidationError(reason, params={"places": MAX_PLACES})
        points = [int(word) for word in words]
        if points != sorted(points, reverse=True):
            raise forms.ValidationError(
                _("A lower place cannot get more points than a higher one.")
            )
        return points


class SeasonForm(forms.ModelForm):  # type: ignore[type-arg]
    points = PointsField(
        label=_("Points for places"),
        help_text=_("From first place down. Those who tie share the mean of their places' points."),
    )
    best_games = forms.IntegerField(
        label=_("Count only each player's best games"),
        help_text=_("How many? Leave it empty to count them all."),
        required=False,
        min_value=1,
        max_value=MAX_BEST_GAMES,
    )

    class Meta:
        model = Season
        fields = ["name", "points", "best_games", "takes_new", "ranks_teams"]
        labels = {
            "name": _("The season's name"),
            "takes_new": _("Put every new quiz in this season"),
            "ranks_teams": _("Give a team's points to the team, not to its members"),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial.setdefault("points", self.instance.points)
        for name in ("name", "points", "best_games"):
            self.fields[name].widget.attrs["class"] = "field"

    def clean_name(self) -> str:
        name = names.clean(self.cleaned_data["name"])
        if not name:
            raise forms.ValidationError(self.fields["name"].error_messages["required"])
        others = Season.objects.exclude(pk=self.instance.pk).values_list("name", flat=True)
        if names.key(name) in map(names.key, others):
            raise forms.ValidationError(_("Another season has this name."))
        return name
