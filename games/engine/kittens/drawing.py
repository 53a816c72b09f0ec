"""The draw that ends a turn, and what a kitten does."""

from random import Random

from msgspec.structs import replace

from games.engine.core import Context, Cue, Refused, Seat, Step
from games.engine.kittens import turns
from games.engine.kittens.state import (
    Foresight,
    Hiding,
    Over,
    Pile,
    Playing,
    State,
    add_card,
    discard,
)

CHOICE_MS = 15_000


def draw(state: State, seat: Seat, context: Context) -> Step[State]:
    turns.check_turn(state, seat)
    card = state.pile.cards[0]
    known = tuple((one, seen[1:]) for one, seen in state.pile.known if seen[1:])
    state = replace(state, pile=Pile(state.pile.cards[1:], known), phase=Playing())
    if card != "kitten":
        note = Cue("got", seat, to=(seat,), tone="note", details=(card,))
        cues = (Cue("drew", seat, tone="move"), note)
        return Step(turns.end_one(add_card(state, seat, card)), cues)
    if "defuse" not in state.hands[seat]:
        state = replace(state, vanished=(*state.vanished, card), exploded=(*state.exploded, seat))
        return Step(knock_out(state, seat), (Cue("exploded", seat, tone="blow"),))
    state = discard(state, seat, "defuse")
    if state.options.defused == "chosen":
        state = replace(state, phase=Hiding(context.now + CHOICE_MS))
    else:
        state = turns.end_one(lose_kitten(state, context.rng))
    return Step(state, (Cue("defused", seat, tone="relief"),))


def hide(state: State, seat: Seat, depth: int) -> Step[State]:
    if not isinstance(state.phase, Hiding) or seat != state.turn.seat:
        raise Refused("no_kitten_to_hide")
    if not 0 <= depth <= len(state.pile.cards):
        raise Refused("no_such_place")
    seen = state.pile.known_to(seat)
    padded = seen + (None,) * (depth - len(seen))
    known: Foresight = (*padded[:depth], "kitten", *padded[depth:])
    state = _put_back(state, depth, (seat, known))
    return Step(turns.end_one(state), (Cue("hid", seat, tone="move"),))


def hide_at_random(state: State, rng: Random) -> Step[State]:
    cue = Cue("hid_at_random", state.turn.seat, tone="move")
    return Step(turns.end_one(lose_kitten(state, rng)), (cue,))


def lose_kitten(state: State, rng: Random) -> State:
    """Puts it back where nobody knows, which spoils all that anyone has seen."""
    return _put_back(state, rng.randint(0, len(state.pile.cards)))


def knock_out(state: State, seat: Seat) -> State:
    others = tuple(holding for holding in state.holdings if holding.seat != seat)
    state = replace(state, holdings=others, vanished=state.vanished + state.hands[seat])
    if seat == state.turn.seat:
        state = turns.pass_on(state)
    return replace(state, phase=Over(state.turn.seat)) if len(others) == 1 else state


def _put_back(state: State, depth: int, *known: tuple[Seat, Foresight]) -> State:
    cards = state.pile.cards
    pile = Pile((*cards[:depth], "kitten", *cards[depth:]), known)
    return replace(state, pile=pile, phase=Playing())
