"""The play of the cards."""

from msgspec.structs import replace

from games.engine.core import Seat, Step
from games.engine.preferans import closing
from games.engine.preferans.bids import TRICKS
from games.engine.preferans.cards import Card, suit_of
from games.engine.preferans.codes import after, refused, sound
from games.engine.preferans.parts import Cards, Played, Trick
from games.engine.preferans.state import Deal, Playing, State


def begin(state: State, deal: Deal) -> Step[State]:
    return Step(replace(state, deal=deal, phase=_lead(deal, deal.eldest)))


def playable(deal: Deal, phase: Playing) -> Cards:
    hand, suit = deal.hand(phase.turn), _suit(phase.trick)
    if suit is None:
        return hand
    return _of_suit(hand, suit) or _of_suit(hand, deal.trump) or hand


def play(state: State, phase: Playing, card: Card) -> Step[State]:
    seat, hand = phase.turn, state.deal.hand(phase.turn)
    if card not in hand:
        raise refused("card_not_held")
    if card not in (allowed := playable(state.deal, phase)):
        can_follow = suit_of(allowed[0]) == _suit(phase.trick)
        raise refused("follow_suit" if can_follow else "must_trump")
    deal = state.deal.with_hand(seat, tuple(held for held in hand if held != card))
    trick = replace(phase.trick, plays=(*phase.trick.plays, Played(seat, card)))
    if len(trick.plays) < len(deal.seats):
        step = Step(replace(state, deal=deal, phase=Playing(deal.others(seat)[0], trick)))
    else:
        step = _take(state, deal, trick)
    return after(sound("card", seat), step)


def _take(state: State, deal: Deal, trick: Trick) -> Step[State]:
    def strength(played: Played) -> tuple[bool, bool, Card]:
        suit = suit_of(played.card)
        return suit == deal.trump, suit == _suit(trick), played.card

    winner = max(trick.plays, key=strength).seat
    deal = replace(deal, tricks=(*deal.tricks, replace(trick, winner=winner)))
    state = replace(state, deal=deal, phase=_lead(deal, winner))
    step = closing.after_play(state, deal.won()) if len(deal.tricks) == TRICKS else Step(state)
    return after(sound("trick", winner), step)


def _lead(deal: Deal, leader: Seat) -> Playing:
    number = len(deal.tricks)
    talon_leads = deal.kind == "all_pass" and number < len(deal.talon)
    return Playing(leader, Trick(leader, talon=deal.talon[number] if talon_leads else None))


def _suit(trick: Trick) -> int | None:
    if trick.talon is not None:
        return suit_of(trick.talon)
    return suit_of(trick.plays[0].card) if trick.plays else None


def _of_suit(hand: Cards, suit: int) -> Cards:
    return tuple(card for card in hand if suit_of(card) == suit)
