"""How templates seat the players of Preferans, and lay out their choices."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.core import Seat
from games.engine.preferans.bids import MISERE, bid_of, level_of, value_of
from games.engine.preferans.cards import STRAINS
from games.engine.preferans.options import EXIT_LEVELS, PRESET_PRICES, SIZES, TRICK_PRICES
from games.engine.preferans.parts import Cell, Sheet, Table
from games.engine.preferans.scoring import GIVEN_UP

register = template.Library()

PLACES = ("near", "left", "right")
"""Clockwise from the viewer."""


@register.filter
def place(table: Table, seat: Seat) -> str:
    seats = [player.seat for player in table.players]
    near = 0 if table.viewer is None else seats.index(table.viewer)
    return PLACES[(seats.index(seat) - near) % len(seats)]


@register.filter
def sheet_seats(sheet: Sheet) -> tuple[Seat, ...]:
    return tuple(side.seat for side in sheet.sides)


@register.filter
def sheet_place(sheet: Sheet, seat: Seat) -> str:
    """As a spectator sees it. A player's page turns the sheet to face them."""
    return PLACES[sheet_seats(sheet).index(seat)]


@register.filter
def written(cell: Cell, room_for: int | None = None) -> SafeString:
    """As on paper: each value with a dot after it, and then the one that stands."""
    if not cell.values:
        return SafeString()
    shown = cell.values[-room_for:] if room_for else cell.values
    earlier = format_html_join("", "{}.<wbr>", zip(shown[:-1]))
    last = format_html("<mark><b>{}</b></mark>" if cell.fresh else "<b>{}</b>", cell.total)
    return format_html("{}{}{}", "" if shown == cell.values else "…", earlier, last)


@register.filter
def ladder(bids: Sequence[int]) -> list[int]:
    """The whole of each level that has one of these bids. Misère has a button of its own."""
    levels = sorted({level_of(bid) for bid in bids if bid != MISERE})
    return [bid_of(level, strain) for level in levels for strain in STRAINS]


@register.filter
def has_misere(bids: Sequence[int]) -> bool:
    return MISERE in bids


@register.filter
def cheapest(bids: Sequence[int]) -> int:
    """A misère is too grave to be one tap away."""
    return min(bids, key=lambda bid: (bid == MISERE, bid))


@register.simple_tag
def misere_bid() -> int:
    return MISERE


@register.filter
def cost_of_giving_up(bid: int) -> int:
    return GIVEN_UP * value_of(bid)


@register.filter
def table_seats(table: Table) -> tuple[Seat, ...]:
    return tuple(player.seat for player in table.players)


@register.simple_tag
def preferans_choices() -> dict[str, Any]:
    exits = [(name, levels, PRESET_PRICES[name]) for name, levels in EXIT_LEVELS.items()]
    return {"sizes": sorted(SIZES), "exits": exits, "prices": TRICK_PRICES}
