"""What an action does once it counts."""

from typing import NamedTuple

from msgspec.structs import replace

from games.engine.core import Context, Cue, Refused, Seat, Step
from games.engine.kittens import turns
from games.engine.kittens.actions import Play
from games.engine.kittens.cards import FORESEEN, Card, without
from games.engine.kittens.drawing import CHOICE_MS
from games.engine.kittens.state import (
    Giving,
    Pile,
    Playing,
    State,
    Transfer,
    add_card,
    remove_cards,
)


class Effect(NamedTuple):
    state: State
    cues: tuple[Cue, ...] = ()
    transfer: Transfer | None = None


def take_effect(state: State, play: Play, context: Context) -> Effect:
    if play.target is not None:
        return _take_from(state, play.target, play, context)
    if play.wanted:
        state = replace(state, discards=without(state.discards, play.wanted))
        return Effect(add_card(state, state.turn.seat, play.wanted))
    match play.cards[0]:
        case "attack":
            return Effect(turns.attack(state))
        case "reverse":
            return Effect(turns.reverse(state))
        case "shuffle":
            cards = context.rng.sample(state.pile.cards, len(state.pile.cards))
            return Effect(replace(state, pile=Pile(tuple(cards))), (Cue("shuffled"),))
        case "future":
            return _foresee(state)
    return Effect(turns.end_one(state))


def hand_over(state: State, transfer: Transfer) -> Effect:
    card, giver, taker = transfer.card, transfer.giver, transfer.taker
    cues = (
        Cue("took", taker, to=(taker,), tone="note", other=giver, details=(card,)),
        Cue("lost", giver, to=(giver,), tone="note", other=taker, details=(card,)),
    )
    return Effect(add_card(remove_cards(state, giver, card), taker, card), cues, transfer)


def give(state: State, seat: Seat, card: Card) -> Step[State]:
    if not isinstance(state.phase, Giving) or seat != state.phase.giver:
        raise Refused("nobody_asked")
    if card not in state.hands[seat]:
        raise Refused("card_not_held")
    effect = hand_over(replace(state, phase=Playing()), Transfer(card, seat, state.turn.seat))
    return Step(effect.state, effect.cues)


def _foresee(state: State) -> Effect:
    seat, pile = state.turn.seat, state.pile
    top = pile.cards[:FORESEEN]
    known = {**dict(pile.known), seat: top + pile.known_to(seat)[FORESEEN:]}
    cue = Cue("saw", seat, to=(seat,), tone="note", details=top)
    return Effect(replace(state, pile=Pile(pile.cards, tuple(known.items()))), (cue,))


def _take_from(state: State, target: Seat, play: Play, context: Context) -> Effect:
    # During a timed window the target may have left, or spent their last card on a Nope.
    seat, hand = state.turn.seat, state.hands.get(target, ())
    if not hand or (play.wanted and play.wanted not in hand):
        return Effect(state, (Cue("got_nothing", seat, tone="move", other=target),))
    if play.cards == ("favour",) and state.options.favour == "chosen":
        giving = Giving(target, context.now + CHOICE_MS)
        return Effect(replace(state, phase=giving), (Cue("your_move", to=(target,)),))
    card = context.rng.choice(hand) if play.wanted is None else play.wanted
    return hand_over(state, Transfer(card, target, seat))
