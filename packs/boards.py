"""The largest board, and how a larger round is laid out as several."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext as _

T = TypeVar("T")

# At this size a price is about 20 pixels high on a full HD TV. SIGame's own demo has a row of 15.
MOST_THEMES = 15
MOST_QUESTIONS = 15

USUAL_THEMES = 6
USUAL_QUESTIONS = 5
USUAL_FINAL_THEMES = 7
SHORT_THEMES = 12
PRICE_STEP = 100

FINAL = 0
"""The final's round number. The other rounds count from 1."""


class Piece(NamedTuple):
    """A row of a new board: the `number`th part of a theme, from 0, with its cells' new prices."""

    number: int
    theme: int
    prices: dict[int, int]


def excess(lengths: Sequence[int]) -> str:
    """What is too large in a round whose themes have so many cells, or nothing."""
    return too_many_themes(len(lengths)) or too_many_questions(max(lengths, default=0))


def too_many_themes(count: int) -> str:
    message = _("A board holds up to %(most)s themes, and this round has %(count)s.")
    return message % {"most": MOST_THEMES, "count": count} if count > MOST_THEMES else ""


def too_many_questions(count: int) -> str:
    message = _("A theme holds up to %(most)s questions, and one here has %(count)s.")
    return message % {"most": MOST_QUESTIONS, "count": count} if count > MOST_QUESTIONS else ""


def round_name(number: int) -> str:
    return _("Final") if number == FINAL else _("Round %(number)s") % {"number": number}


def numbered(name: str, number: int) -> str:
    """The name of the `number`th part of a round or a theme, from 0."""
    return f"{name} ({number + 1})" if name and number else name


def lay_out(
    themes: Sequence[Sequence[int]], *, final: bool, longest: Sequence[int] = ()
) -> list[Sequence[Piece]]:
    """`themes` hold their cells' prices, and `longest` how long each may be and stay whole.

    Parts of a theme go to different boards where they can.
    """
    longest = longest or [MOST_QUESTIONS] * len(themes)
    pieces = [
        Piece(number, theme, part)
        for theme, prices in enumerate(themes)
        for number, part in enumerate(_singles(prices) if final else _parts(prices, longest[theme]))
    ]
    pieces.sort(key=lambda piece: piece.number)
    short = max(len(piece.prices) for piece in pieces) <= 2
    rows = USUAL_FINAL_THEMES if final else SHORT_THEMES if short else USUAL_THEMES
    return list(_evenly(pieces, rows))


def _singles(prices: Sequence[int]) -> list[dict[int, int]]:
    """A final plays one question of a theme, so each gets a theme of its own."""
    return [{cell: price} for cell, price in enumerate(prices)] or [{}]


def _parts(prices: Sequence[int], longest: int) -> list[dict[int, int]]:
    if len(prices) <= longest:
        return [dict(enumerate(prices))]
    runs = list(_evenly(range(len(prices)), USUAL_QUESTIONS))
    if min(prices) > 0 and len(set(prices)) <= MOST_QUESTIONS:
        # A few prices that repeat tell how hard a question is, so each part gets easy and hard.
        rising = sorted(range(len(prices)), key=prices.__getitem__)
        shares = (rising[start :: len(runs)] for start in range(len(runs)))
        return [{cell: prices[cell] for cell in share} for share in shares]
    step = min((price for price in prices if price > 0), default=PRICE_STEP)
    return [{cell: step * place for place, cell in enumerate(run, 1)} for run in runs]


def _evenly(things: Sequence[T], most: int) -> Iterator[Sequence[T]]:
    count = ceil(len(things) / most)
    for number in range(count):
        yield things[ceil(number * len(things) / count) : ceil((number + 1) * len(things) / count)]
