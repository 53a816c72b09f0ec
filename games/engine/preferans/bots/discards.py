"""Which two of twelve cards to lay away."""

from functools import cache

from games.engine.preferans.bots.masks import SUIT_MASKS, SUIT_OF, Mask, card_in, singles
from games.engine.preferans.cards import ACE, KING, QUEEN, rank_of

PLAIN, GUARDED, RUN, TRUMP = range(4)


def for_contract(hand: Mask, trumps: Mask) -> Mask:
    cheapest: list[tuple[int, Mask]] = []
    for suit in SUIT_MASKS:
        cheapest += _cheapest(hand & suit, suit == trumps)
    cheapest.sort()
    return cheapest[0][1] | cheapest[1][1]


@cache
def _cheapest(cards: Mask, trump: bool) -> list[tuple[int, Mask]]:
    """A suit's two lowest cards, each after a number that grows with the wish to keep it."""
    ranks = [rank_of(card_in(card)) for card in singles(cards)]
    return [
        (100 * (TRUMP if trump else _use(ranks, place)) + 8 * len(ranks) + ranks[place], card)
        for place, card in enumerate(singles(cards)[:2])
    ]


def _use(ranks: list[int], place: int) -> int:
    """A king needs one more card and a queen two, and these guards are kept as the honour is."""
    from_top = len(ranks) - place
    if ranks[place] == ACE + 1 - from_top:
        return RUN
    guarded = (honour for honour in (KING, QUEEN) if honour in ranks and len(ranks) > ACE - honour)
    return GUARDED if any(from_top <= ACE + 1 - honour for honour in guarded) else PLAIN


def risks(hand: Mask) -> dict[Mask, int]:
    """In a misère, the i-th lowest card of a suit is safe up to the rank 2i."""
    return {
        card: max(0, rank_of(card_in(card)) - 2 * (hand & SUIT_OF[card] & card - 1).bit_count())
        for card in singles(hand)
    }


def for_misere(hand: Mask) -> Mask:
    first = _riskiest(hand)
    return first | _riskiest(hand ^ first)


def _riskiest(hand: Mask) -> Mask:
    risk = risks(hand)
    return max(risk, key=lambda card: (risk[card], rank_of(card_in(card))))
