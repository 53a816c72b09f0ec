"""Choosing a card, and judging a claim."""

from collections import Counter
from random import Random

from msgspec import Struct

from games.engine.preferans.bots import layouts
from games.engine.preferans.bots.layouts import Knowledge, Layout
from games.engine.preferans.bots.levels import Level
from games.engine.preferans.bots.masks import SEATS, SUIT_OF, Mask, highest, singles
from games.engine.preferans.bots.tricks import Terms, Trick, by_rules, play_out

CLAIM_SLACK = 0.25


class Position(Struct, frozen=True):
    """A deal in play, as one seat knows it. `past` is the cards of the finished tricks."""

    terms: Terms
    trick: Trick
    won: tuple[int, ...]
    known: Knowledge
    past: Mask


def choose(level: Level, position: Position, legal: Mask, rng: Random) -> Mask:
    """For the seat whose turn it is, which may be the partner's."""
    if rng.random() < level.whims:
        return rng.choice(singles(legal))
    if level.layouts:
        return _by_layouts(position, legal, level.layouts, rng)
    hand = position.known.seen[position.trick.turn]
    return by_rules(position.terms, position.trick, hand, _out(position, level.remembers))


def _out(position: Position, remembers: bool) -> Mask:
    """A catcher cares only for the declarer's cards."""
    terms, known, turn = position.terms, position.known, position.trick.turn
    if terms.misere and turn != terms.declarer:
        out = known.seen[terms.declarer] or known.unseen & ~known.barred[terms.declarer]
    else:
        out = known.unseen + sum(known.seen) - known.seen[turn]
    return out if remembers else out | position.past


def _by_layouts(position: Position, legal: Mask, count: int, rng: Random) -> Mask:
    cards = distinct(position, legal)
    if len(cards) == 1:
        return cards[0]
    sampled = layouts.sample(position.known, count, rng)
    # Of cards that do equally well, the rules' own is the one that the play-outs counted on.
    hand = position.known.seen[position.trick.turn]
    usual = by_rules(position.terms, position.trick, hand, _out(position, remembers=True))
    favoured = highest(sum(cards) & 2 * usual - 1)
    return max(cards, key=lambda card: (_total(position, card, sampled), card == favoured))


def distinct(position: Position, legal: Mask) -> list[Mask]:
    """The lowest of each run. Cards are in one run when all between them are out of play."""
    live = position.known.unseen + sum(position.known.seen) + sum(position.trick.cards)
    return [card for card in singles(legal) if not legal & highest(live & SUIT_OF[card] & card - 1)]


def _total(position: Position, card: Mask, sampled: Counter[Layout]) -> int:
    terms, seat = position.terms, position.trick.turn
    trick, total = position.trick.after(card), 0
    for layout, times in sampled.items():
        hands = list(layout)
        hands[seat] ^= card
        total += times * terms.worth(seat, play_out(terms, trick, hands, position.won))
    return total


def accepts(level: Level, position: Position, seat: int, claimed: int, rng: Random) -> bool:
    """`claimed` is the declarer's final trick count."""
    terms = position.terms
    sampled = layouts.sample(position.known, level.claim_samples, rng)
    total = sum(
        times * terms.worth(seat, play_out(terms, position.trick, layout, position.won))
        for layout, times in sampled.items()
    )
    offered = terms.worth(seat, [claimed * (other == terms.declarer) for other in SEATS])
    return offered + rng.gauss(0, level.noise) >= total / level.claim_samples - CLAIM_SLACK
