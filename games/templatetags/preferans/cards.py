"""How templates draw the cards and bids of Preferans."""

from collections.abc import Iterable, Sequence
from itertools import groupby, permutations

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine.preferans.bids import MISERE, level_of, strain_of
from games.engine.preferans.cards import DIAMONDS, NO_TRUMP, Card, rank_of, suit_of
from games.engine.preferans.parts import LaidOut
from games.words import preferans as words

register = template.Library()
register.filter("card_suit", suit_of)

LONGEST_ROW = 6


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
