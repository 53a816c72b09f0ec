"""The forms that describe a saved game, for the builder and the admin."""

from typing import Any, Self

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.builder import saved_games
from games.engine.quiz.placing import MOST_IN_A_ROUND
from games.models import MOST_ROUNDS, MOST_THEMES, SavedGame
from games.words.quiz import MODIFIER_EFFECTS, MODIFIER_NAMES
from packs import library
from packs.models import Pack

LISTS = ("packs", "modifier_kinds")
PLAYED_CHOICES = [(False, _("Leave out")), (True, _("Deal too"))]


def _numbers(lowest: int, highest: int) -> forms.Select:
    return forms.Select({"class": "field"}, [(n, n) for n in range(lowest, highest + 1)])


class NameForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = SavedGame
        fields = ["name"]


class ChoicesForm(forms.ModelForm):  # type: ignore[type-arg]
    """The packs that a game draws on, its size and its surprises."""

    modifier_kinds = forms.MultipleChoiceField(
        label=_("Kinds of surprise"),
        choices=list(MODIFIER_NAMES.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )

    language = forms.ChoiceField(
        label=_("Their language"),
        choices=settings.LANGUAGES,
        widget=forms.Select({"class": "field"}),
        required=False,
    )

    class Meta:
        model = SavedGame
        fields = [
            "packs",
            "deals_played",
            "generated",
            "language",
            "rounds",
            "themes_per_round",
            "final_themes",
            "modifiers_per_round",
            "modifier_kinds",
        ]
        widgets = {
            "packs": forms.CheckboxSelectMultiple,
            "deals_played": forms.Select({"class": "field"}, PLAYED_CHOICES),
            "generated": forms.Select({"class": "field"}),
            "rounds": _numbers(1, MOST_ROUNDS),
            "themes_per_round": _numbers(1, MOST_THEMES),
            "final_themes": _numbers(0, MOST_THEMES),
            "modifiers_per_round": _numbers(0, MOST_IN_A_ROUND),
        }
        error_messages = {"packs": {"invalid_choice": _("That pack is gone. Reload the page.")}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["language"] = self.instance.language or get_language()

    @classmethod
    def changing(cls, game: SavedGame, asked: QueryDict) -> Self:
        """Only what is asked changes, since the page may be older than the game's other choices.

        `tick` and `untick` name a list, and `choice` is what joins or leaves it.
        """
        data = game.choices
        data |= {name: asked[name] for name in asked if name not in LISTS}
        choice = asked.get("choice")
        for name in LISTS:
            data[name] = asked.getlist(name) or data[name]
            if name == asked.get("tick"):
                data[name] = list(dict.fromkeys([*data[name], choice]))
            elif name == asked.get("untick"):
                data[name] = [other for other in data[name] if other != choice]
        return cls(data, instance=game)

    def refill(self) -> None:
        """Follows saving. Only picking afresh can share the game evenly among other sources."""
        changed = set(self.changed_data)
        if changed & {"packs", "generated"} or ("language" in changed and self.instance.generated):
            saved_games.redeal(self.instance)
        else:
            saved_games.fit(self.instance)

    def sources(self) -> list[forms.BoundField]:
        return [self[name] for name in ("generated", "language", "deals_played")]

    def sizes(self) -> list[forms.BoundField]:
        return [self[name] for name in ("rounds", "themes_per_round", "final_themes")]

    def surprises(self) -> list[forms.BoundField]:
        return [self["modifiers_per_round"]]

    def pack_choices(self) -> list[tuple[Pack, bool]]:
        """The chosen come first, since a long list scrolls."""
        chosen = set(self.instance.packs.all())
        packs = sorted(library.for_playing(), key=lambda pack: pack not in chosen)
        return [(pack, pack in chosen) for pack in packs]

    def kind_choices(self) -> list[tuple[str, Any, Any, bool]]:
        return [
            (kind, name, MODIFIER_EFFECTS[kind], kind in self.instance.modifier_kinds)
            for kind, name in MODIFIER_NAMES.items()
        ]
