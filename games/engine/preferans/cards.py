"""The 32 cards. A card is eight times its suit plus its rank, so sorted cards are a sorted hand."""

from typing import Annotated

from msgspec import Meta

Card = Annotated[int, Meta(ge=0, le=31)]

SUITS = SPADES, CLUBS, DIAMONDS, HEARTS = range(4)
NO_TRUMP = 4
STRAINS = range(5)
RANKS = SEVEN, EIGHT, NINE, TEN, JACK, QUEEN, KING, ACE = range(8)
DECK = range(32)


def suit_of(card: Card) -> int:
    return card // 8


def rank_of(card: Card) -> int:
    return card % 8
