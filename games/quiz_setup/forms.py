"""Choosing what to play, and the house rules."""

from decimal import Decimal
from functools import cached_property
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from games.builder import saved_games
from games.engine.quiz.settings import Settings
from games.engine.quiz.state import Options, State
from games.models import SavedGame
from games.quiz_setup import sources
from games.quiz_setup.to_script import KeepMedia, Lineup, excess, has_playable_question, make_lineup
from packs import renditions, validation
from packs.editing.blanks import blank_pages
from packs.models import Pack, Question

SAME = "same"
FAULTS_SHOWN = 100

LABELS = {
    "buzz_open_ms": _("Time to press, seconds"),
    "buzz_reopen_min_ms": _("Least time after a miss, seconds"),
    "false_start_lock_ms": _("Lock after a false start, seconds"),
    "buzz_mode": _("Who answers"),
    "buzz_grace_ms": _("Wait for rival presses, seconds"),
    "answer_reveal_ms": _("The answer stays, seconds (0 waits for you)"),
    "modifier_ms": _("A surprise cell stays, seconds (0 waits for you)"),
    "auction_step": _("Auction step"),
    "penalty_on_wrong": _("A wrong answer costs its price"),
    "allow_negative": _("Scores can go below zero"),
    "final_requires_positive": _("Only players above zero play the final"),
    "lowest_starts_round": _("The lowest score starts a new round"),
}
PACE_LABELS = {
    "reading_speed": _("Reading speed, letters a second"),
    "clip_ms": _("Wait for the buzzer in a long clip or a link, seconds"),
    "pick_ms": _("Time to pick, bid or bet, seconds"),
    "type_ms": _("Time to type an answer, seconds"),
    "vote_ms": _("Time to vote, seconds"),
}
UNHOSTED_LABELS = {
    "answer_reveal_ms": _("The answer stays, seconds"),
    "modifier_ms": _("A surprise cell stays, seconds"),
}
BUZZ_MODES = [
    ("reaction", _("The fastest finger")),
    ("arrival", _("The first signal to arrive")),
    ("draw", _("A draw among those who pressed")),
]


class SecondsField(forms.DecimalField):
    """Milliseconds, shown in seconds."""

    def __init__(self, min_ms: int, max_ms: int, **kwargs: Any) -> None:
        widget = forms.NumberInput({"step": "any", "data-scale": 1000})
        lowest, highest = Decimal(min_ms) / 1000, Decimal(max_ms) / 1000
        super().__init__(min_value=lowest, max_value=highest, widget=widget, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return Decimal(value) / 1000 if isinstance(value, int) else value

    def clean(self, value: Any) -> int | None:
        seconds = super().clean(value)
        return None if seconds is None else round(seconds * 1000)


class SettingsForm(forms.Form):
    """Its defaults and bounds are the engine's own. `hosted` is None while that is undecided."""

    def __init__(self, *args: Any, hosted: bool | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.labels = LABELS if hosted else PACE_LABELS | LABELS
        if hosted is False:
            self.labels |= UNHOSTED_LABELS
        described = msgspec.inspect.type_info(Settings)
        assert isinstance(described, msgspec.inspect.StructType)
        settings = {setting.name: setting for setting in described.fields}
        for name, label in self.labels.items():
            self.fields[name] = _field(settings[name], label=label, initial=settings[name].default)
            if hosted is None and name in PACE_LABELS:
                self.fields[name].required = False
                self.fields[name].widget.attrs["data-unhosted"] = True

    def settings(self) -> Settings:
        given = (name for name in self.labels if self.cleaned_data[name] is not None)
        return msgspec.convert({name: self.cleaned_data[name] for name in given}, Settings)

    def rules(self) -> list[forms.BoundField]:
        return [self[name] for name in self.labels]


class LineupForm(SettingsForm):
    """`earlier` is the state of the game that this one is to follow in the same room."""

    pack = forms.CharField(error_messages={"required": _("Pick a pack.")})
    skip_faulty = forms.BooleanField(required=False)
    leader = forms.ChoiceField(choices=[("host", "host"), ("nobody", "nobody")], required=False)

    source: sources.Source | None = None
    faults: list[tuple[validation.Problem, str]] = []
    faults_hidden = 0
    playable_without_faults = False
    too_large = False

    def __init__(self, *args: Any, earlier: State | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.earlier = earlier
        if earlier:
            self.initial = msgspec.structs.asdict(earlier.settings) | dict(self.initial)
            self.initial["leader"] = "nobody" if earlier.pilot else "host"

    @property
    def hosted(self) -> bool:
        return bool(self["leader"].value() != "nobody")

    @cached_property
    def games(self) -> list[Any]:
        return list(saved_games.counted(SavedGame.objects.all()))

    @cached_property
    def packs(self) -> list[Pack]:
        return saved_games.listed_packs()

    @cached_property
    def chosen(self) -> str:
        """The key that was asked for, or else the first that can be played."""
        ready = (sources.game_key(game.pk) for game in self.games if game.themes and not game.lost)
        keys = [self["pack"].value(), self.earlier and SAME, *ready]
        keys += [str(pack.pk) for pack in self.packs]
        return next(filter(None, keys), "")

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
            pack = renditions.for_screens(source.pack)
            return make_lineup(pack, settings, keep_media, source.modifiers, hosted=hosted)
        assert self.earlier
        script = self.earlier.script
        return Lineup("quiz", script.title, Options(script, settings, hosted))

    def mark_played(self) -> None:
        if self.source:
            saved_games.mark_played(self.source.theme_ids)


def _without_blanks(
    source: sources.Source, errors: list[validation.Problem]
) -> list[validation.Problem]:
    """A cell that nobody has typed in is left out without a word."""
    blanks = blank_pages(Question.objects.filter(theme__in=source.theme_ids))
    return [problem for problem, page in source.links(errors) if page not in blanks]


def _field(setting: msgspec.inspect.Field, **common: Any) -> forms.Field:
    kind = setting.type
    field: forms.Field
    if isinstance(kind, msgspec.inspect.BoolType):
        return forms.BooleanField(required=False, **common)
    if not isinstance(kind, msgspec.inspect.IntType):
        field = forms.ChoiceField(choices=BUZZ_MODES, **common)
    elif setting.name.endswith("_ms"):
        assert kind.ge is not None
        assert kind.le is not None
        field = SecondsField(kind.ge, kind.le, **common)
    else:
        field = forms.IntegerField(min_value=kind.ge, max_value=kind.le, **common)
    field.widget.attrs["class"] = "field"
    return field
