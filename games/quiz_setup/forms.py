"""Choosing what to play, and how."""

from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.quiz.settings import WAYS, Settings
from games.engine.quiz.state import Options, State
from games.quiz_setup import sources, ways
from games.quiz_setup.house_rules import SettingsForm
from games.quiz_setup.to_script import KeepMedia, Lineup, excess, has_playable_question, make_lineup
from packs import renditions, validation
from packs.editing.blanks import blank_pages
from packs.models import Question

SAME = "same"
FAULTS_SHOWN = 100


class LineupForm(SettingsForm):
    """`earlier` is the state of the game that this one is to follow in the same room."""

    pack = forms.CharField(error_messages={"required": _("Pick a pack.")})
    skip_faulty = forms.BooleanField(required=False)
    leader = forms.ChoiceField(choices=[("host", "host"), ("nobody", "nobody")], required=False)
    way = forms.ChoiceField(choices=[(key, key) for key in WAYS], required=False)
    shown_way = forms.ChoiceField(choices=[(key, key) for key in WAYS], required=False)

    source: sources.Source | None = None
    faults: list[tuple[validation.Problem, str]] = []
    faults_hidden = 0
    playable_without_faults = False
    too_large = False

    def __init__(
        self, *args: Any, earlier: State | None = None, earlier_logo: str = "", **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.earlier, self.earlier_logo = earlier, earlier_logo
        self.ways = ways.offers()
        if earlier:
            way = ways.nearest(earlier.settings)
            # The room's own form has no such box, and has cleared it if anything was changed.
            kept = {"way": way, "shown_way": way, "own_prices": WAYS[way].own_prices}
            self.initial = msgspec.structs.asdict(earlier.settings) | kept | dict(self.initial)
            self.initial["leader"] = "nobody" if earlier.pilot else "host"

    @property
    def hosted(self) -> bool:
        return bool(self["leader"].value() != "nobody")

    def settings(self) -> Settings:
        """What is sent outside the whole form was meant, whichever way has that value too."""
        way = self.cleaned_data["way"] or "classic"
        shown_way = self.cleaned_data["shown_way"] or ("classic" if self.is_whole else way)
        return ways.adjusted(way, self.given(), shown_way)

    @property
    def chosen(self) -> str:
        return str(self["pack"].value() or (SAME if self.earlier else ""))

    @property
    def lacks_pack(self) -> bool:
        return "pack" in self.errors and not self.data.get("quick")

    @property
    def has_wrong_settings(self) -> bool:
        return any(name in self.errors for name in self.names)

    def clean_pack(self) -> str:
        key: str = self.cleaned_data["pack"]
        self.source = sources.find(key)
        if not (self.source or (self.earlier and key == SAME)):
            raise forms.ValidationError(_("That game or pack is gone."))
        if self.earlier and key == SAME and (reason := excess(self.earlier.script)):
            raise forms.ValidationError(reason)
        return key

    def clean(self) -> None:
        source = self.source
        if source is None:
            return
        if source.lost:
            raise forms.ValidationError(_("This game cannot start until it is repaired."))
        if too_large := validation.oversized(source.pack):
            self.too_large = True
            raise forms.ValidationError(str(too_large[0]))
        errors = [problem for problem in validation.check(source.pack) if problem.error]
        if not errors:
            return
        self.playable_without_faults = has_playable_question(source.pack)
        if self.playable_without_faults:
            errors = _without_blanks(source, errors)
            if self.cleaned_data["skip_faulty"] or not errors:
                return
        self.faults = source.links(errors[:FAULTS_SHOWN])
        self.faults_hidden = len(errors) - len(self.faults)
        if source.game:
            raise forms.ValidationError(_("This game is not ready to play."))
        raise forms.ValidationError(_("This pack is not ready to play."))

    def lineup(self, keep_media: KeepMedia) -> Lineup:
        settings, hosted = self.settings(), self.hosted
        if source := self.source:
            if source.game and settings.own_prices:
                source = sources.of_game(source.game, own_prices=True)
            pack = renditions.for_screens(source.pack)
            return make_lineup(
                pack,
                settings,
                keep_media,
                source.modifiers,
                hosted=hosted,
                question_ids=source.question_ids,
            )
        assert self.earlier
        script = self.earlier.script
        return Lineup("quiz", script.title, Options(script, settings, hosted), self.earlier_logo)


def _without_blanks(
    source: sources.Source, errors: list[validation.Problem]
) -> list[validation.Problem]:
    """A cell that nobody has typed in is left out without a word."""
    blanks = blank_pages(Question.objects.filter(theme__in=source.theme_ids))
    return [problem for problem, page in source.links(errors) if page not in blanks]
