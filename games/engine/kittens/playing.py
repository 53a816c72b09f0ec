"""Playing a card or a combo, and the Nopes that answer it."""

from collections import Counter

from msgspec.structs import replace

from games.engine.core import Context, Cue, Refused, Seat, Step
from games.engine.kittens import turns
from games.engine.kittens.actions import Play
from games.engine.kittens.cards import FIVE, HOLDABLE, PAIR, THREE
from games.engine.kittens.effects import Effect, hand_over, take_effect
from games.engine.kittens.state import (
    Pending,
    Played,
    Playing,
    Revocable,
    State,
    Transfer,
    discard,
)

WINDOW_MS = 3000
CUES = {1: "played", PAIR: "played_pair", THREE: "played_three", FIVE: "played_five"}


def play(state: State, seat: Seat, action: Play, context: Context) -> Step[State]:
    turns.check_turn(state, seat)
    _check_cards(state, seat, action)
    _check_target(state, seat, action)
    _check_wanted(state, action)
    state = replace(discard(state, seat, *action.cards), plays=state.plays + 1)
    named = (action.wanted,) if action.wanted else ()
    details = (*dict.fromkeys(action.cards), *named)
    cue = Cue(CUES[len(action.cards)], seat, tone="move", other=action.target, details=details)
    played = Played(seat, action)
    if state.options.nope == "timed":
        return Step(replace(state, phase=Pending(played, context.now + WINDOW_MS)), (cue,))
    effect = take_effect(state, action, context)
    # What was seen cannot be unseen.
    pile = effect.state.pile if action.cards == ("future",) else state.pile
    phase = Revocable(played, state.turn, pile, effect.transfer)
    return Step(replace(effect.state, phase=phase), (cue, *effect.cues))


def nope(state: State, seat: Seat, answers: int, now: int) -> Step[State]:
    phase = state.phase
    if "nope" not in state.hands[seat]:
        raise Refused("card_not_held")
    if not isinstance(phase, Revocable | Pending):
        raise Refused("nothing_to_nope")
    if answers != state.plays:
        raise Refused("nope_too_late")
    state = replace(discard(state, seat, "nope"), plays=state.plays + 1)
    played = replace(phase.played, nopes=phase.played.nopes + 1)
    cue = Cue("noped" if played.cancelled else "noped_back", seat, tone="move")
    if isinstance(phase, Pending):
        return Step(replace(state, phase=Pending(played, now + WINDOW_MS)), (cue,))
    back = _hand_back(state, phase.transfer)
    window = Revocable(played, state.turn, state.pile, back.transfer)
    state = replace(back.state, turn=phase.turn, pile=phase.pile, phase=window)
    return Step(state, (cue, *back.cues))


def close_window(state: State, played: Played, context: Context) -> Step[State]:
    state = replace(state, phase=Playing())
    if played.cancelled:
        return Step(state)
    effect = take_effect(state, played.play, context)
    return Step(effect.state, effect.cues)


def _hand_back(state: State, transfer: Transfer | None) -> Effect:
    """A stolen Nope that has since been played stays spent."""
    if transfer is None or transfer.card not in state.hands[transfer.taker]:
        return Effect(state)
    return hand_over(state, Transfer(transfer.card, transfer.taker, transfer.giver))


def _check_cards(state: State, seat: Seat, action: Play) -> None:
    cards = action.cards
    if not cards or Counter(cards) - Counter(state.hands[seat]):
        raise Refused("card_not_held")
    if cards == ("defuse",):
        raise Refused("defuse_plays_itself")
    if cards == ("nope",):
        raise Refused("nope_needs_a_play")
    if len(cards) > 1 and not state.options.combos:
        raise Refused("combos_are_off")
    if (len(cards), len(set(cards))) not in ((1, 1), (PAIR, 1), (THREE, 1), (FIVE, FIVE)):
        raise Refused("not_a_combo")


def _check_target(state: State, seat: Seat, action: Play) -> None:
    if action.cards != ("favour",) and len(action.cards) not in (PAIR, THREE):
        if action.target is not None:
            raise Refused("takes_no_target")
    elif action.target is None or action.target == seat or action.target not in state.hands:
        raise Refused("choose_a_player")
    elif not state.hands[action.target]:
        raise Refused("target_has_no_cards")


def _check_wanted(state: State, action: Play) -> None:
    if len(action.cards) not in (THREE, FIVE):
        if action.wanted:
            raise Refused("names_no_card")
    elif action.wanted not in HOLDABLE:
        raise Refused("name_a_card")
    elif len(action.cards) == FIVE and action.wanted not in state.discards:
        raise Refused("not_in_discards")
