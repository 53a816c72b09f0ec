"""Any trick of any deal, played by the Pro's rules, and what the deal's outcome is worth."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.preferans.bots import avoiding, taking
from games.engine.preferans.bots.masks import (
    BEATERS,
    NEXT,
    PREVIOUS,
    SEATS,
    SUIT_OF,
    Mask,
    sure_winners,
)

NOBODY = -1
CONTRACT_BONUS = 5
CLEAN_MISERE = 10
MISERE_TRICK = -2


class Terms(Struct, frozen=True):
    """What is played. An all-pass has no declarer, and a misère has no level."""

    declarer: int = NOBODY
    level: int = 0
    trumps: Mask = 0

    @property
    def misere(self) -> bool:
        return self.declarer != NOBODY and not self.level

    def worth(self, seat: int, tricks: Sequence[int]) -> int:
        """Of a finished deal, to this seat."""
        if self.declarer == NOBODY:
            return -tricks[seat] or 1
        taken = tricks[self.declarer]
        if not self.level:
            worth = MISERE_TRICK * taken or CLEAN_MISERE
            return worth if seat == self.declarer else -worth
        if seat == self.declarer:
            return taken + CONTRACT_BONUS * (taken >= self.level)
        return 10 - taken + CONTRACT_BONUS * (taken < self.level)


class Trick(Struct, frozen=True):
    """`set_suits` are those that an all-pass's talon sets for this trick and the next."""

    leader: int
    cards: tuple[Mask, ...] = ()
    set_suits: tuple[Mask, ...] = ()

    @property
    def turn(self) -> int:
        return (self.leader + len(self.cards)) % 3

    @property
    def suit(self) -> Mask:
        """Empty while the lead is free."""
        if self.set_suits:
            return self.set_suits[0]
        return SUIT_OF[self.cards[0]] if self.cards else 0

    def after(self, card: Mask) -> "Trick":
        return Trick(self.leader, (*self.cards, card), self.set_suits)

    def winning(self, trumps: Mask) -> tuple[int, Mask]:
        """The seat and its card, which is empty until somebody has followed the talon."""
        seat, best, stronger = self.leader, 0, self.suit
        for place, card in enumerate(self.cards):
            if card & stronger:
                seat, best, stronger = (self.leader + place) % 3, card, BEATERS[trumps][card]
        return seat, best


def by_rules(terms: Terms, trick: Trick, hand: Mask, out: Mask) -> Mask:
    """The next card. A catcher knows the partner's hand, so its `out` leaves that aside."""
    suit, seat = trick.suit, trick.turn
    if not suit:
        if not terms.level:
            return avoiding.lead(hand, out)
        drawing = out & terms.trumps if seat == terms.declarer else 0
        return taking.lead(hand, sure_winners(hand, out), terms.trumps, drawing)

    winner, best = trick.winning(terms.trumps)
    last = NEXT[seat] == trick.leader
    if terms.level:
        if last:
            wanted = BEATERS[terms.trumps][best] if terms.declarer in (seat, winner) else 0
        else:
            wanted = taking.above(out | best, suit) if seat == terms.declarer else 0
        return taking.follow(hand, suit, terms.trumps, wanted, out)
    if terms.declarer in (NOBODY, seat):
        return avoiding.follow(hand, suit, best, out, last)
    place = (terms.declarer - trick.leader) % 3
    return avoiding.catch(hand, suit, best, trick.cards[place] if place < len(trick.cards) else 0)


def play_out(terms: Terms, trick: Trick, layout: Sequence[Mask], won: Sequence[int]) -> list[int]:
    """Each seat's tricks at the end of the deal, counting those already `won`."""
    hands, tricks, misere = list(layout), list(won), terms.misere
    while trick.cards or trick.set_suits or (misere and hands[trick.leader]):
        while len(trick.cards) < 3:
            seat = trick.turn
            catches = misere and seat != terms.declarer
            out = hands[terms.declarer] if catches else hands[NEXT[seat]] | hands[PREVIOUS[seat]]
            card = by_rules(terms, trick, hands[seat], out)
            hands[seat] ^= card
            trick = trick.after(card)
        winner, _card = trick.winning(terms.trumps)
        tricks[winner] += 1
        trick = Trick(winner, (), trick.set_suits[1:])

    if terms.level:
        rest = taking.play_out(hands, trick.leader, terms.declarer, terms.trumps)
    else:
        rest = avoiding.play_out(hands, trick.leader)
    return [tricks[seat] + rest[seat] for seat in SEATS]
