"""A score sheet copied from paper. The fields are named briefly, since they make the address."""

import re
from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext as _

from history import names

PLAYERS = ("a", "b", "c")
USUAL = {"size": "20", "rate": "10"}
MOST_POOL, MOST_RATE, MOST_MOUNTAIN, MOST_WHISTS = 999, 999, 9_999, 99_999


class Figure(forms.Field):
    """Typed as text: a browser sends a number field that it cannot read as blank, which is 0."""

    def __init__(self, most: int) -> None:
        super().__init__(required=False)
        self.most = most

    def to_python(self, value: Any) -> int:
        digits = "".join((value or "").split()).lstrip("0") or "0"
        if not re.fullmatch(r"[0-9]{1,9}", digits) or int(digits) > self.most:
            message = _("Enter a whole number from 0 to %(most)d.")
            raise forms.ValidationError(message % {"most": self.most})
        return int(digits)


class Name(forms.Field):
    def to_python(self, value: Any) -> str:
        name = names.clean(value or "")
        if len(name) > names.MAX_LENGTH:
            message = _("That name is too long: the limit is %(name_length)d.")
            raise forms.ValidationError(message % {"name_length": names.MAX_LENGTH})
        return name


class SheetForm(forms.Form):
    """`a` is the first player's name, `a_pool` their pool, and `a_b` their whists against `b`."""

    size = Figure(MOST_POOL)
    rate = Figure(MOST_RATE)

    def __init__(self, typed: Mapping[str, Any]) -> None:
        super().__init__({**USUAL, **typed})
        for player in PLAYERS:
            self.fields[player] = Name(required=False)
            self.fields[f"{player}_pool"] = Figure(MOST_POOL)
            self.fields[f"{player}_mountain"] = Figure(MOST_MOUNTAIN)
            for other in opponents(player):
                self.fields[f"{player}_{other}"] = Figure(MOST_WHISTS)

    def name_of(self, player: str) -> str:
        number = PLAYERS.index(player) + 1
        return self.cleaned_data.get(player) or _("Player %(number)d") % {"number": number}


def opponents(player: str) -> list[str]:
    return [other for other in PLAYERS if other != player]


def example() -> dict[str, str | int]:
    """A pool that was settled early."""
    return {
        **USUAL,
        **{"a": _("Anna"), "a_pool": 20, "a_mountain": 6, "a_b": 24, "a_c": 8},
        **{"b": _("Boris"), "b_pool": 14, "b_mountain": 10, "b_a": 12, "b_c": 30},
        **{"c": _("Vera"), "c_pool": 11, "c_mountain": 0, "c_a": 40, "c_b": 4},
    }
