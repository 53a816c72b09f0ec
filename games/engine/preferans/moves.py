"""Hands each move and event to its rule."""

from random import Random

from msgspec.structs import replace

from games.engine.core import (
    IGNORED,
    CallOff,
    Context,
    Dealt,
    EndedEarly,
    Expired,
    Refused,
    Seat,
    Step,
    TableEvent,
)
from games.engine.preferans import actions as a
from games.engine.preferans import auction, claims, closing, dealing, declaring, defending, tricks
from games.engine.preferans.codes import line, refused, sound
from games.engine.preferans.state import (
    Bidding,
    Catching,
    Choosing,
    Claimed,
    Declaring,
    Over,
    Playing,
    Scored,
    State,
    Whisting,
)

Event = TableEvent | EndedEarly | Expired
OutOfTurn = a.Claim | a.Accept | a.Reject | a.Withdraw | a.TakeRest | a.NextDeal


def reduce(state: State, action: a.Action | Event, context: Context) -> Step[State]:
    if not isinstance(action, a.Action):
        return _happen(state, action, context)
    seat = context.by
    if not underway(state):
        raise refused("not_now")
    if not isinstance(seat, Seat) or seat not in state.ledger.seats:
        raise refused("not_playing")
    if isinstance(action, OutOfTurn):
        step = _out_of_turn(state, seat, action, context.rng)
    else:
        step = _in_turn(state, seat, action)
    if isinstance(action, a.Accept) and isinstance(step.state.phase, Claimed):
        # The scene stays, since the other answer may already be on its way.
        return step
    prompts = (sound("your_move", awaited) for awaited in _awaited(step.state))
    return Step(replace(step.state, move=state.move + 1), (*step.cues, *prompts))


def underway(state: State) -> bool:
    return not isinstance(state.phase, Over)


def outlives_scene(action: a.Action) -> bool:
    """A card played meanwhile does not change what these mean, and a repeat does nothing."""
    return isinstance(action, a.Claim | a.TakeRest | a.NextDeal)


def _awaited(state: State) -> tuple[Seat, ...]:
    if isinstance(state.phase, Claimed):
        return state.phase.waiting
    return () if state.mover is None else (state.mover,)


def _happen(state: State, event: Event, context: Context) -> Step[State]:
    if isinstance(event, CallOff) and context.by != "host":
        raise refused("administrator_only")
    if not underway(state):
        if isinstance(event, CallOff):
            raise refused("not_now")
        return Step(state)
    ending = replace(state, move=state.move + 1)
    match event:
        case Dealt():
            started = line("pool_started", state.deal.eldest, state.ledger.size)
            first = sound("your_move", state.deal.eldest)
            return Step(state, (started, dealing.announcement(state.deal), first))
        case EndedEarly():
            return closing.end_pool(ending, "early")
        case Expired():
            return closing.end_pool(ending, "lapsed")
        case CallOff():
            return Step(replace(ending, phase=Over(None, state.trick)))
    return Step(state)


def _out_of_turn(state: State, seat: Seat, action: OutOfTurn, rng: Random) -> Step[State]:
    match state.phase, action:
        case Scored(), a.NextDeal():
            return dealing.next_deal(state, rng)
        case Playing() as phase, a.Claim(tricks=count):
            return claims.claim(state, phase, seat, count)
        case Playing(), a.TakeRest():
            return claims.take_rest(state, seat)
        case Claimed() as phase, a.Accept():
            return claims.accept(state, phase, seat)
        case Claimed() as phase, a.Reject():
            return claims.reject(state, phase, seat)
        case Claimed() as phase, a.Withdraw():
            return claims.withdraw(state, phase, seat)
        case Claimed() as phase, a.Claim(tricks=count):
            same = (seat, count) == (phase.seat, phase.tricks)
            raise Refused(IGNORED) if same else refused("claim_stands")
        case (Bidding(), a.NextDeal()) | (Scored(), a.TakeRest()):
            raise Refused(IGNORED)
        case _, a.Accept() | a.Reject() | a.Withdraw():
            raise refused("no_claim")
    raise refused("not_now")


def _in_turn(state: State, seat: Seat, action: a.Action) -> Step[State]:
    if isinstance(state.phase, Claimed):
        raise refused("claim_stands")
    if state.mover not in (None, seat):
        raise refused("not_your_turn")
    match state.phase, action:
        case Playing() as phase, a.Play(card=card):
            return tricks.play(state, phase, card)
        case Bidding(), a.MakeBid(bid=bid):
            return auction.make_bid(state, seat, bid)
        case Bidding(), a.Pass():
            return auction.pass_turn(state, seat)
        case Declaring() as phase, a.Declare() as move:
            return declaring.declare(state, phase, move)
        case Declaring() as phase, a.GiveUp():
            return declaring.give_up(state, phase)
        case Whisting(), a.Whist():
            return defending.whist(state, seat)
        case Whisting(), a.HalfWhist():
            return defending.half_whist(state, seat)
        case Whisting(), a.Pass():
            return defending.pass_whist(state, seat)
        case Choosing(), a.ChoosePlay(open=openly):
            return defending.choose_play(state, seat, openly)
        case Catching(), a.Catch():
            return defending.catch(state, seat)
        case Catching(), a.Pass():
            return defending.decline_catch(state, seat)
    raise refused("not_now")
