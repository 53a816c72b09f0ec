"""The form for a quiz's settings, on the page that opens a room and on the host's screen."""

from decimal import Decimal
from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from games.engine.quiz.settings import Settings

QUESTIONS = {
    "everyone_answers": _("Everyone answers every question on their phone"),
    "speed_bonus": _("When everyone answers, a quicker answer pays more"),
    "in_order": _("Questions come in order"),
    "specials": _("Cats and auctions"),
    "final": _("The final"),
    "answer_reveal_ms": _("The answer stays, seconds (0 waits for you)"),
    "modifier_ms": _("A surprise cell stays, seconds (0 waits for you)"),
    "themes_in_columns": _("Themes are columns"),
}
BUZZER = {
    "buzz_open_ms": _("Time to press, seconds"),
    "buzz_reopen_min_ms": _("Least time after a miss, seconds"),
    "false_start_lock_ms": _("Lock after a false start, seconds"),
    "buzz_mode": _("Who answers"),
    "buzz_grace_ms": _("Wait for rival presses, seconds"),
    "open_while_reading": _("Players may press during the reading, and the text is hidden"),
}
CLOCKS = {
    "answer_clock_ms": _("To answer after a press"),
    "write_clock_ms": _("To write an answer"),
    "bet_clock_ms": _("To bet"),
}
SCORES = {
    "own_prices": _("A saved game keeps its packs' own prices"),
    "currency": _("Currency sign"),
    "auction_step": _("Auction step"),
    "penalty_on_wrong": _("A wrong answer costs its price"),
    "allow_negative": _("Scores can go below zero"),
    "final_requires_positive": _("Only players above zero play the final"),
    "zero_bets": _("A bet can be 0"),
    "lowest_starts_round": _("The lowest score starts a new round"),
    "ties": _("A tie for first place"),
    "results_as_sheet": _("The results are a sheet of players by themes"),
}
PACE = {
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
SECTIONS = [
    (_("With no host"), PACE),
    (_("Questions"), QUESTIONS),
    (_("The buzzer"), BUZZER),
    (_("Clocks, seconds (0 for none)"), CLOCKS),
    (_("Scores"), SCORES),
]
CHOICES: dict[str, list[tuple[str, Any]]] = {
    "buzz_mode": [
        ("reaction", _("The fastest finger")),
        ("arrival", _("The first signal to arrive")),
        ("draw", _("A draw among those who pressed")),
    ],
    "specials": [
        ("as_written", _("As the pack has them")),
        ("ordinary", _("Become ordinary questions")),
        ("daily_doubles", _("Become Daily Doubles")),
    ],
    "final": [
        ("strike", _("Players strike themes out")),
        ("draw", _("The theme is drawn")),
        ("none", _("No final")),
    ],
    "ties": [
        ("shared", _("Is shared")),
        ("sudden_death", _("Sudden death")),
        ("right_answers", _("Right answers, then sudden death")),
    ],
    "currency": [("", _("No sign")), *((sign, sign) for sign in "$€£₽")],
}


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
    """Its defaults and bounds are the engine's own. `hosted` is None until the room is open."""

    def __init__(self, *args: Any, hosted: bool | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        labels = {name: label for _title, names in SECTIONS for name, label in names.items()}
        if hosted is False:
            labels |= UNHOSTED_LABELS
        left_out = {None: (), True: ("own_prices", *PACE), False: ("own_prices", "answer_clock_ms")}
        self.names = [name for name in labels if name not in left_out[hosted]]
        described = msgspec.inspect.type_info(Settings)
        assert isinstance(described, msgspec.inspect.StructType)
        settings = {setting.name: setting for setting in described.fields}
        for name in self.names:
            # One that is left out takes the way's value, but an emptied one is a mistake.
            self.fields[name] = _field(settings[name], labels[name])
            if name in self.data and name not in (*PACE, "currency"):
                self.fields[name].required = not isinstance(self.fields[name], forms.BooleanField)

    @property
    def is_whole(self) -> bool:
        return "buzz_open_ms" in self.data

    def given(self) -> dict[str, Any]:
        """A browser says nothing of an unticked box, so boxes count only in the whole form."""
        named = (name for name in self.names if self.is_whole or name in self.data)
        return {name: value for name in named if (value := self.cleaned_data[name]) is not None}

    def rules(self) -> list[forms.BoundField]:
        return [self[name] for name in self.names]

    def sections(self) -> list[tuple[Any, list[forms.BoundField]]]:
        listed = (
            (title, [self[name] for name in names if name in self.names])
            for title, names in SECTIONS
        )
        return [(title, fields) for title, fields in listed if fields]


def _field(setting: msgspec.inspect.Field, label: Any) -> forms.Field:
    kind = setting.type
    common: dict[str, Any] = {"label": label, "initial": setting.default, "required": False}
    field: forms.Field
    if isinstance(kind, msgspec.inspect.BoolType):
        return forms.BooleanField(**common)
    if not isinstance(kind, msgspec.inspect.IntType):
        choices, widget = CHOICES[setting.name], forms.Select({"class": "field"})
        empty = "" if setting.default == "" else None
        return forms.TypedChoiceField(choices=choices, widget=widget, empty_value=empty, **common)
    if setting.name.endswith("_ms"):
        assert kind.ge is not None
        assert kind.le is not None
        field = SecondsField(kind.ge, kind.le, **common)
    else:
        field = forms.IntegerField(min_value=kind.ge, max_value=kind.le, **common)
    field.widget.attrs |= {"class": "field", "required": setting.name not in PACE}
    return field
