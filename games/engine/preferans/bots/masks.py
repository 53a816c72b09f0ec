"""Sets of cards as integers, a byte to a suit. A single card is a set of one."""

from collections.abc import Iterable

from games.engine.preferans.cards import DECK, RANKS, SUITS, Card

Mask = int

WHOLE_DECK = 0xFFFFFFFF
SUIT_MASKS = tuple(0xFF << 8 * suit for suit in SUITS)
RANK_MASKS = tuple(0x01010101 << rank for rank in RANKS)
TRUMP_MASKS = (*SUIT_MASKS, 0)
SUIT_OF = {1 << card: SUIT_MASKS[card // 8] for card in DECK}

# Seats are numbered clockwise from the eldest hand.
SEATS = range(3)
ELDEST = 0
NEXT = (1, 2, 0)
PREVIOUS = (2, 0, 1)

BEATERS = {
    trumps: {card: suit & -2 * card | trumps & ~suit for card, suit in SUIT_OF.items()}
    for trumps in TRUMP_MASKS
}
"""By trumps and then by card, the cards that beat it."""


def mask_of(cards: Iterable[Card]) -> Mask:
    return sum(1 << card for card in cards)


def card_in(single: Mask) -> Card:
    return single.bit_length() - 1


def singles(cards: Mask) -> list[Mask]:
    """The lowest first."""
    found = []
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
    return found


def lowest(cards: Mask) -> Mask:
    return cards & -cards


def highest(cards: Mask) -> Mask:
    return 1 << cards.bit_length() >> 1


def sure_winners(hand: Mask, out: Mask) -> Mask:
    """The cards with nothing higher out. Each card that is out is smeared down its own suit."""
    out |= out >> 1 & 0x7F7F7F7F
    out |= out >> 2 & 0x3F3F3F3F
    return hand & ~(out | out >> 4 & 0x0F0F0F0F)
