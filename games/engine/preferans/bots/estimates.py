"""An estimate deals the unseen cards at random, and plays the deal out by the Pro's rules."""

from random import Random

from games.engine.preferans.bots import discards, taking, tricks
from games.engine.preferans.bots.layouts import Layout, shuffled
from games.engine.preferans.bots.masks import ELDEST, NEXT, PREVIOUS, WHOLE_DECK, Mask, singles

HAND = 10


def deals(hands: Layout, count: int, rng: Random) -> list[Layout]:
    """Fills each hand up to ten cards. What the defenders lack is the declarer's."""
    first, second, third = hands
    unseen = singles(WHOLE_DECK & ~(first | second | third))
    one, two, three = (max(0, HAND - hand.bit_count()) for hand in hands)
    return [
        (
            first + sum(cards[:one]),
            second + sum(cards[one : one + two]),
            third + sum(cards[one + two : one + two + three]),
        )
        for cards in (shuffled(unseen, rng) for _sample in range(count))
    ]


def alone(seat: int, hand: Mask) -> Layout:
    return with_hand((0, 0, 0), seat, hand)


def with_hand(layout: Layout, seat: int, hand: Mask) -> Layout:
    return (*layout[:seat], hand, *layout[seat + 1 :])


def twelve(layout: Layout, declarer: int) -> Mask:
    """The declarer's hand and the talon."""
    return WHOLE_DECK ^ layout[NEXT[declarer]] ^ layout[PREVIOUS[declarer]]


def contract_tricks(layout: Layout, declarer: int, trumps: Mask) -> list[int]:
    """Each seat's, once the declarer has taken the talon and discarded."""
    hand = twelve(layout, declarer)
    hands = with_hand(layout, declarer, hand ^ discards.for_contract(hand, trumps))
    return taking.play_out(hands, ELDEST, declarer, trumps)


def misere_is_clean(layout: Layout, declarer: int) -> bool:
    hand = twelve(layout, declarer)
    hands = with_hand(layout, declarer, hand ^ discards.for_misere(hand))
    taken = tricks.play_out(tricks.Terms(declarer), tricks.Trick(ELDEST), hands, (0, 0, 0))
    return not taken[declarer]
