"""Kittens, as the room sees it."""

from random import Random

from msgspec.structs import replace

from games.engine.core import (
    CallOff,
    Context,
    Cue,
    Dealt,
    Left,
    Refused,
    Result,
    Seat,
    Step,
    TableEvent,
    TableGame,
    Tick,
)
from games.engine.kittens import actions as a
from games.engine.kittens import drawing, effects, playing
from games.engine.kittens.bots import BOTS
from games.engine.kittens.dealing import deal
from games.engine.kittens.options import Options
from games.engine.kittens.state import (
    Giving,
    Hiding,
    Inspection,
    Over,
    Pending,
    Playing,
    Revocable,
    State,
)
from games.engine.kittens.views import view


def reduce(state: State, action: a.Action | TableEvent, context: Context) -> Step[State]:
    if isinstance(action, a.Inspect | CallOff):
        return _administer(state, action, context)
    if isinstance(action, a.PlayerMove):
        step = _move(state, action, context)
    else:
        step = _happen(state, action, context)
    if step.state is state:
        return step
    after, cues = replace(step.state, move=state.move + 1), step.cues
    if after.turn.seat != state.turn.seat and underway(after):
        cues += (Cue("your_move", to=(after.turn.seat,)),)
    return Step(after, cues)


def underway(state: State) -> bool:
    return not isinstance(state.phase, Over)


def deadline(state: State) -> int | None:
    return state.phase.until if isinstance(state.phase, Pending | Giving | Hiding) else None


def result(state: State) -> Result | None:
    if not isinstance(state.phase, Over):
        return None
    if (winner := state.phase.winner) is None:
        return Result({}, ())
    return Result({seat: int(seat == winner) for seat in state.seats}, (winner,))


def _administer(state: State, action: a.Inspect | CallOff, context: Context) -> Step[State]:
    if context.by != "host":
        raise Refused("administrator_only")
    if not underway(state):
        raise Refused("not_now")
    if isinstance(action, a.Inspect):
        inspection = Inspection(state.pile.cards, state.move)
        return Step(replace(state, inspection=inspection), (Cue("inspected", tone="move"),))
    if isinstance(state.phase, Hiding):
        state = drawing.lose_kitten(state, context.rng)
    return Step(replace(state, phase=Over(None), move=state.move + 1))


def _move(state: State, action: a.PlayerMove, context: Context) -> Step[State]:
    seat = context.by
    if not underway(state):
        raise Refused("not_now")
    if not isinstance(seat, Seat) or seat not in state.hands:
        raise Refused("not_playing")
    match action:
        case a.Draw():
            return drawing.draw(state, seat, context)
        case a.Play():
            return playing.play(state, seat, action, context)
        case a.Nope():
            return playing.nope(state, seat, action.answers, context.now)
        case a.Give():
            return effects.give(state, seat, action.card)
        case a.Hide():
            return drawing.hide(state, seat, action.depth)


def _happen(state: State, event: TableEvent, context: Context) -> Step[State]:
    match event:
        case Dealt():
            first = state.turn.seat
            return Step(state, (Cue("dealt", first, tone="move"), Cue("your_move", to=(first,))))
        case Left(seat) if seat in state.hands and underway(state):
            return Step(_leave(state, seat, context.rng))
        case Tick() if (due := deadline(state)) is not None and due <= context.now:
            return _time_out(state, context)
    return Step(state)


def _time_out(state: State, context: Context) -> Step[State]:
    match state.phase:
        case Pending(played):
            return playing.close_window(state, played, context)
        case Giving(giver):
            return effects.give(state, giver, context.rng.choice(state.hands[giver]))
    return drawing.hide_at_random(state, context.rng)


def _leave(state: State, seat: Seat, rng: Random) -> State:
    """A clock that runs between other players runs on."""
    current = seat == state.turn.seat
    match state.phase:
        case Hiding() if current or len(state.hands) == 2:
            state = drawing.lose_kitten(state, rng)
        case Giving(giver) if giver == seat:
            state = replace(state, phase=Playing())
        case phase if current or isinstance(phase, Revocable):
            state = replace(state, phase=Playing())
    return drawing.knock_out(state, seat)


GAME = TableGame(
    options_type=Options,
    state_type=State,
    action_type=a.Action,
    players=range(2, 6),
    start=deal,
    reduce=reduce,
    view=view,
    result=result,
    deadline=deadline,
    bots=BOTS,
    underway=underway,
    scene=lambda state: state.move,
    outlives_scene=lambda action: isinstance(action, a.Nope | a.Inspect),
)
