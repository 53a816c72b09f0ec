"""How templates draw the cards of Preferans, seat its players and word its entries."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import groupby, permutations
from typing import Any, NamedTuple

from django import template
from django.utils.formats import number_format
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, ngettext

from games.engine.core import Seat
from games.engine.preferans.bids import MISERE, bid_of, level_of, strain_of, value_of
from games.engine.preferans.cards import DIAMONDS, NO_TRUMP, STRAINS, Card, rank_of, suit_of
from games.engine.preferans.ledger import ScoredDeal
from games.engine.preferans.options import EXIT_LEVELS, PRESET_PRICES, SIZES, TRICK_PRICES
from games.engine.preferans.parts import Cell, LaidOut, Sheet, Table
from games.engine.preferans.settlement import Standing, settle, two_decimals
from games.words import preferans as words

register = template.Library()

PLACES = ("near", "left", "right")
"""Clockwise from the viewer."""

LONGEST_ROW = 6
POOL_CREDITS = ("made", "clean_misere", "no_tricks")


@register.filter
def suit_sign(suit: int) -> SafeString:
    sign = '<span class="pf-suit" data-suit="{}"><span>{}</span></span>'
    return format_html(sign, suit, words.SUIT_SIGNS[suit])


@register.filter
def bid_sign(bid: int | str) -> SafeString:
    bid = int(bid)
    if bid == MISERE:
        return format_html("{}", words.MISERE_NAME)
    strain = strain_of(bid)
    sign = words.NO_TRUMP_SIGN if strain == NO_TRUMP else suit_sign(strain)
    return format_html('<span class="pf-bid">{}{}</span>', level_of(bid), sign)


@register.filter
def card_suit(card: Card) -> int:
    return suit_of(card)


@register.filter
def card_index(card: Card) -> str:
    return str(words.INDICES[rank_of(card)])


@register.filter
def card_title(card: Card) -> str:
    names = {"rank": words.RANK_NAMES[rank_of(card)], "suit": words.SUIT_NAMES[suit_of(card)]}
    return gettext("%(rank)s of %(suit)s") % names


@register.filter
def card_sign(card: Card | str) -> SafeString:
    card = int(card)
    sign = '<span class="pf-bid">{}{}</span>'
    return format_html(sign, card_index(card), suit_sign(suit_of(card)))


@register.filter
def card_face(card: Card) -> SafeString:
    face = '<span class="pf-card" data-suit="{}" role="img" aria-label="{}">{}</span>'
    return format_html(face, suit_of(card), card_title(card), card_index(card))


def _by_suit(cards: Iterable[Card]) -> list[list[Card]]:
    """Black and red take turns as far as they can, and each suit runs down from its top."""
    suits = {suit: list(run) for suit, run in groupby(sorted(cards, reverse=True), suit_of)}

    def clashes(order: tuple[int, ...]) -> int:
        reds = [suit >= DIAMONDS for suit in order]
        return len(reds) - len(list(groupby(reds)))

    return [suits[suit] for suit in min(permutations(sorted(suits)), key=clashes)]


@register.filter
def hand_rows(cards: Sequence[Card]) -> tuple[list[Card], list[Card]]:
    """Two rows, parted between suits where both then fit."""
    suits = _by_suit(cards)
    hand = [card for suit in suits for card in suit]
    if len(hand) <= LONGEST_ROW:
        return [], hand
    starts = [hand.index(suit[0]) for suit in suits]
    fitting = [at for at in starts if max(at, len(hand) - at) <= LONGEST_ROW]
    cut = min(fitting, key=lambda at: abs(len(hand) - 2 * at), default=len(hand) // 2)
    return hand[:cut], hand[cut:]


@register.filter
def suit_lines(cards: Sequence[Card], played: Sequence[Card] = ()) -> SafeString:
    """A hand as it is printed in books: each suit's sign, then its ranks."""

    def line(suit: list[Card]) -> tuple[int, SafeString, SafeString]:
        ranks = [("s" if card in played else "span", card_index(card)) for card in suit]
        number = suit_of(suit[0])
        return number, suit_sign(number), format_html_join(" ", "<{0}>{1}</{0}>", ranks)

    lines = format_html_join(" ", '<span data-suit="{}">{} {}</span>', map(line, _by_suit(cards)))
    return format_html('<span class="pf-suits">{}</span>', lines)


@register.filter
def layout_lines(layout: Sequence[LaidOut]) -> SafeString:
    return suit_lines([one.card for one in layout], [one.card for one in layout if one.played])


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
def latest(cell: Cell, count: int) -> tuple[int, ...]:
    return cell.values[-count:]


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
    return 3 * value_of(bid)


@register.filter
def balance(whists: Decimal | str) -> str:
    whists = Decimal(whists)
    sign = "+" if whists > 0 else "−" if whists < 0 else ""
    return sign + number_format(abs(whists), 2, use_l10n=True)


@register.filter
def trick_count(count: int | str) -> str:
    return ngettext("%(n)s trick", "%(n)s tricks", int(count)) % {"n": count}


@register.filter
def offer_label(label: str, margin: int | str) -> str:
    return str(words.OFFERS[label]).format(margin=margin)


@register.simple_tag
def outcome_sentence(who: str, details: Sequence[Any]) -> SafeString:
    """`details` are those of the cue `scored`."""
    outcome, contract, tricks, short = details
    return format_html(
        str(words.OUTCOMES[outcome]),
        who=who,
        contract=bid_sign(contract),
        tricks=trick_count(tricks),
        short=short,
    )


@register.filter
def outcome_details(deal: ScoredDeal, seats: Sequence[Seat]) -> tuple[str, int, int, int]:
    if deal.declarer is None or deal.contract is None:
        return deal.outcome, 0, 0, 0
    tricks = deal.tricks[seats.index(deal.declarer)] if deal.tricks else 0
    return deal.outcome, deal.contract, tricks, abs(level_of(deal.contract) - tricks)


@register.filter
def table_seats(table: Table) -> tuple[Seat, ...]:
    return tuple(player.seat for player in table.players)


@register.filter
def tricks_by_seat(deal: ScoredDeal, seats: Sequence[Seat]) -> list[tuple[Seat, int]]:
    return list(zip(seats, deal.tricks, strict=True)) if deal.tricks else []


@register.simple_tag
def entry_sentence(
    who: str, other: str, reason: str, amount: int | str, rate: int | str, count: int | str
) -> SafeString:
    amount, rate, count = abs(int(amount)), int(rate), int(count)
    sentence = str(words.ENTRIES[reason]).replace(" × {rate} = ", "\xa0×\xa0{rate}\xa0=\xa0")
    if reason in POOL_CREDITS and amount < rate:
        sentence += f" {words.POOL_OVERFLOWS if amount else words.POOL_IS_FULL}"
    return format_html(
        sentence,
        who=who,
        other=other,
        amount=format_html("<b>{}</b>", amount),
        rate=format_html("<b>{}</b>", rate) if reason in POOL_CREDITS else rate,
        tricks=trick_count(count),
        points=ngettext("%(n)s pool point", "%(n)s pool points", count) % {"n": count},
    )


class Reckoning(NamedTuple):
    """A player's column in the settlement. `whists` are those written less those conceded."""

    seat: Seat
    mountain: int
    unfilled: int
    from_mountain: Decimal
    whists: int
    result: Decimal


@register.filter
def reckonings(table: Table) -> list[Reckoning]:
    standings = [Standing(player.pool, player.mountain, (0, 0, 0)) for player in table.players]
    columns = []
    for player, settled in zip(table.players, settle(standings, table.options.size), strict=True):
        share = two_decimals(settled.from_mountain)
        whists = round(player.balance - share)
        columns.append(
            Reckoning(player.seat, player.mountain, settled.unfilled, share, whists, player.balance)
        )
    return columns


@register.simple_tag
def preferans_choices() -> dict[str, Any]:
    exits = [(name, levels, PRESET_PRICES[name]) for name, levels in EXIT_LEVELS.items()]
    return {"sizes": sorted(SIZES), "exits": exits, "prices": TRICK_PRICES}
