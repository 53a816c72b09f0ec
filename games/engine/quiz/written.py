"""Questions that are answered in secret: the bets and the writing."""

from bisect import bisect_left
from operator import attrgetter

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Cue, Refused, Role, Seat, Step
from games.engine.quiz import checking, clocks
from games.engine.quiz.buzzer import earliest_credible
from games.engine.quiz.phases import Alone, Betting, Play, Slip, Writing, Written
from games.engine.quiz.replies import amount_in
from games.engine.quiz.scoring import bets, max_bet
from games.engine.quiz.state import FEW, State, undoable


def begin(state: State, play: Play, *, with_bets: bool) -> State:
    """Whoever has nothing to bet is not asked to."""
    if not with_bets:
        return replace(state, phase=Writing(play, tuple(map(Slip, play.seats))))
    slips = tuple(Slip(seat, None if max_bet(state, play, seat) else 0) for seat in play.seats)
    return go_on_if_ready(state, Betting(play, slips))


def slip_of(phase: Written, seat: Seat) -> Slip:
    if isinstance(phase, Betting | Writing):
        index = _index(phase, seat)
        near = phase.slips[index : index + 1]
    else:
        near = phase.slips
    for slip in near:
        if slip.seat == seat:
            return slip
    raise Refused("out_of_this_question")


def awaited(phase: Betting | Writing) -> tuple[Seat, ...]:
    return tuple(slip.seat for slip in phase.slips if not _is_in(phase, slip))


def awaits(phase: Betting | Writing, seat: Seat) -> bool:
    return seat in phase.play.seats and not _is_in(phase, slip_of(phase, seat))


def bet(state: State, phase: Betting, by: Seat, amount: int) -> Step[State]:
    slip = _open_slip(phase, by)
    if amount not in bets(state, phase.play, by):
        raise Refused("bet_out_of_range")
    return _file(state, phase, replace(slip, bet=amount, text=str(amount)), "bet")


def draft(state: State, phase: Betting | Writing, by: Seat, text: str) -> Step[State]:
    typed = _with_slip(phase, replace(_open_slip(phase, by), text=text))
    return Step(replace(state, phase=typed), fleeting=True, concerns=(by,))


def hand_in(
    state: State, phase: Writing, by: Seat, text: str, context: Context, lit_ms: float | None = None
) -> Step[State]:
    after_ms = _timed(state, lit_ms, context)
    slip = replace(_open_slip(phase, by), text=text, handed_in=True, after_ms=after_ms)
    return _file(state, phase, slip, "handed_in")


def keep_drafts(restored: State, undone: State) -> State:
    """Typing is no move, so an undo leaves it alone. In a crowd, nor is handing in."""
    then, now = restored.phase, undone.phase
    if not (isinstance(then, Betting | Writing) and type(now) is type(then)):
        return restored
    assert isinstance(now, Written)
    latest = {slip.seat: slip for slip in now.slips}
    slips = []
    for slip in then.slips:
        kept = latest.get(slip.seat, slip)
        came_in = len(then.slips) > FEW and _is_in(then, kept)
        slips.append(kept if came_in else replace(slip, text=kept.text))
    return replace(restored, phase=replace(then, slips=tuple(slips)))


def stop_waiting(state: State, phase: Betting | Writing) -> State:
    """What has been typed counts as handed in."""
    play = phase.play
    if isinstance(phase, Writing):
        return checking.begin(state, phase)
    slips = tuple(Slip(slip.seat, _final_bet(state, play, slip)) for slip in phase.slips)
    if state.question(play.cell).kind != "daily_double":
        return replace(state, phase=Writing(play, slips))
    [wager] = slips
    return replace(state, phase=Alone(replace(play, price=wager.bet or 0), wager.seat))


def go_on_if_ready(state: State, phase: Betting | Writing) -> State:
    is_ready = all(_is_in(phase, slip) for slip in phase.slips)
    return stop_waiting(state, phase) if is_ready else replace(state, phase=phase)


def _is_in(phase: Betting | Writing, slip: Slip) -> bool:
    return slip.bet is not None if isinstance(phase, Betting) else slip.handed_in


def _open_slip(phase: Betting | Writing, seat: Seat) -> Slip:
    slip = slip_of(phase, seat)
    if _is_in(phase, slip):
        raise Refused(IGNORED)
    return slip


def _index(phase: Betting | Writing, seat: Seat) -> int:
    """Until the question closes, the slips are in the order of their seats."""
    return bisect_left(phase.slips, seat, key=attrgetter("seat"))


def _with_slip(phase: Betting | Writing, slip: Slip) -> Betting | Writing:
    slips = list(phase.slips)
    slips[_index(phase, slip.seat)] = slip
    return replace(phase, slips=tuple(slips))


def _timed(state: State, lit_ms: float | None, context: Context) -> int:
    """The phone's own figure counts, within the same bounds as for a press."""
    clock = clocks.running(state)
    if clock is None:
        return 0
    arrival_ms = context.now - clock.since
    claim_ms = lit_ms if lit_ms is not None and 0 <= lit_ms <= arrival_ms else arrival_ms
    return round(max(claim_ms, earliest_credible(context) - clock.since))


def _final_bet(state: State, play: Play, slip: Slip) -> int:
    """One that was only typed counts as the nearest that the rules allow."""
    if slip.bet is not None:
        return slip.bet
    allowed = bets(state, play, slip.seat)
    return max(allowed[0], min(amount_in(slip.text) or 0, allowed[-1]))


def _file(state: State, phase: Betting | Writing, slip: Slip, name: str) -> Step[State]:
    """Hundreds of undo points would push out all others, so a crowd's slips make none."""
    state = go_on_if_ready(state, _with_slip(phase, slip))
    if len(phase.slips) <= FEW or type(state.phase) is not type(phase):
        return undoable(state, name, slip.seat)
    told: tuple[Role, ...] = (slip.seat, "host", "tv")
    return Step(state, (Cue(name, slip.seat, to=told),), concerns=told)
