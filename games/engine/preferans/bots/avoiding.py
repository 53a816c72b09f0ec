"""The rules for avoiding tricks, and for catching a misère.

`out` is whatever the opponents may still hold, and `best` the card that is winning the trick.
"""

from collections.abc import Sequence
from functools import cache

from games.engine.preferans.bots.masks import (
    NEXT,
    PREVIOUS,
    RANK_MASKS,
    SUIT_MASKS,
    SUIT_OF,
    Mask,
    highest,
    lowest,
    singles,
)

SUIT_SHIFTS = (0, 8, 16, 24)


def lead(hand: Mask, out: Mask) -> Mask:
    """The card with the most higher cards out. Of equals, the one with the fewest lower."""
    choice, safest = 0, -100
    for suit in SUIT_MASKS:
        if cards := hand & suit:
            card, rivals = cards & -cards, out & suit
            # Nobody can take the lead away in a suit that is used up.
            safety = 9 * (rivals & -card).bit_count() - rivals.bit_count() if rivals else -9
            if safety > safest:
                choice, safest = card, safety
    return choice


def follow(hand: Mask, suit: Mask, best: Mask, out: Mask, last: bool) -> Mask:
    cards = hand & suit
    if not cards:
        return shed(hand, out)
    if best and (losers := cards & best - 1):
        return 1 << losers.bit_length() - 1
    return 1 << cards.bit_length() - 1 if last else cards & -cards


def shed(hand: Mask, out: Mask) -> Mask:
    """The top card of the most dangerous suit."""
    choice, worst = 0, -100
    for shift in SUIT_SHIFTS:
        cards = hand >> shift & 0xFF
        if cards and (risk := _danger(cards, out >> shift & 0xFF)) > worst:
            choice, worst = cards << shift, risk
    return 1 << choice.bit_length() - 1


@cache
def _danger(cards: Mask, out: Mask) -> int:
    """How far the lower cards that are out outnumber one's own. The top card breaks a tie."""
    if not out:
        return -99
    exposed = max((out & card - 1).bit_count() - own for own, card in enumerate(singles(cards)))
    return 9 * exposed + cards.bit_length()


def catch(hand: Mask, suit: Mask, best: Mask, declarers: Mask) -> Mask:
    """A catcher's card in a trick. `declarers` is the declarer's, if it has been played."""
    cards = hand & suit
    if not cards:
        return next(lowest(hand & rank) for rank in reversed(RANK_MASKS) if hand & rank)
    if not declarers:
        return lowest(cards)
    return highest(cards & best - 1 or cards) if declarers == best else highest(cards)


def play_out(hands: Sequence[Mask], leader: int) -> list[int]:
    """Each seat's tricks in an all-pass, from the start of a trick with a free lead."""
    tricks = [0, 0, 0]
    first, second, third = hands[leader], hands[NEXT[leader]], hands[PREVIOUS[leader]]
    while first:
        best = led = lead(first, second | third)
        suit = SUIT_OF[led]
        reply = follow(second, suit, best, first | third, False)
        if reply & suit > best:
            best = reply
        last = follow(third, suit, best, first | second, True)

        if last & suit > best:
            leader = PREVIOUS[leader]
            first, second, third = third ^ last, first ^ led, second ^ reply
        elif best == reply:
            leader = NEXT[leader]
            first, second, third = second ^ reply, third ^ last, first ^ led
        else:
            first, second, third = first ^ led, second ^ reply, third ^ last
        tricks[leader] += 1
    return tricks
