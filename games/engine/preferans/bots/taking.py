"""The rules for taking tricks. `out` is whatever the other two seats may still hold.

Nearly all of a bot's time is spent here, so the lowest card is spelt `cards & -cards`.
"""

from collections.abc import Sequence

from games.engine.preferans.bots.masks import (
    BEATERS,
    NEXT,
    PREVIOUS,
    RANK_MASKS,
    SUIT_MASKS,
    SUIT_OF,
    Mask,
    sure_winners,
)


def lead(hand: Mask, winners: Mask, trumps: Mask, drawing: Mask) -> Mask:
    """`drawing` is the trumps that are out when the declarer leads, and empty for a defender."""
    if drawing and (top := winners & trumps):
        return top & -top
    side = hand & ~trumps
    if cards := winners & (side or hand):
        return cards & -cards
    longest, length = hand, 0
    for suit in SUIT_MASKS:
        if (count := (side & suit).bit_count()) > length:
            longest, length = side & suit, count
    return longest & -longest


def follow(hand: Mask, suit: Mask, trumps: Mask, wanted: Mask, out: Mask) -> Mask:
    """The cheapest legal card of those `wanted`, and with none a low one."""
    if legal := hand & suit or hand & trumps:
        legal = legal & wanted or legal
        return legal & -legal
    spare = hand ^ sure_winners(hand, out) or hand
    for rank in RANK_MASKS:
        if low := spare & rank:
            break
    return low & -low


def above(cards: Mask, suit: Mask) -> Mask:
    """The cards of the suit that beat all of these."""
    return suit & -(1 << (cards & suit).bit_length())


def play_out(hands: Sequence[Mask], leader: int, declarer: int, trumps: Mask) -> list[int]:
    """Each seat's tricks, from the start of a trick to the end of the deal."""
    tricks = [0, 0, 0]
    beaters = BEATERS[trumps]
    first, second, third = hands[leader], hands[NEXT[leader]], hands[PREVIOUS[leader]]
    while first:
        out = second | third
        winners = sure_winners(first, out)
        if winners == first and not out & trumps:
            tricks[leader] += first.bit_count()
            break
        led = lead(first, winners, trumps, out & trumps if leader == declarer else 0)
        suit = SUIT_OF[led]

        out = first | third
        wanted = above(out, suit) if NEXT[leader] == declarer else 0
        reply = follow(second, suit, trumps, wanted, out)
        overtaken = reply & beaters[led]

        stronger = beaters[overtaken or led]
        winning = NEXT[leader] if overtaken else leader
        wanted = stronger if winning == declarer or PREVIOUS[leader] == declarer else 0
        last = follow(third, suit, trumps, wanted, first | second)

        if last & stronger:
            leader = PREVIOUS[leader]
            first, second, third = third ^ last, first ^ led, second ^ reply
        elif overtaken:
            leader = winning
            first, second, third = second ^ reply, third ^ last, first ^ led
        else:
            first, second, third = first ^ led, second ^ reply, third ^ last
        tricks[leader] += 1
    return tricks
