"""The race for the right to answer: the fastest finger wins, not the fastest network."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Cue, Member, Refused, Seat, Step
from games.engine.quiz.actions import Press
from games.engine.quiz.phases import (
    Answering,
    Buzzer,
    Lock,
    Open,
    Phase,
    Play,
    Reaction,
    Reading,
    Writing,
)
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import unjudged
from games.engine.quiz.state import State, undoable

# A phone that hears late lights late. This outlasts a short stall, and is hardly felt as a wait.
LEAD_MS = 130
MAX_LEAD_MS = 400
ALLOWANCE_MS = 150
MAX_ALLOWANCE_MS = 500
MAX_WINDOW_MS = 500
# Screens draw a frame every 17 ms, each at its own moment, and their clocks differ a little.
LEAST_TRUSTED_MARGIN_MS = 20


def arm(context: Context, locks: tuple[Lock, ...] = ()) -> Buzzer:
    """The revision never repeats, so not even an undo makes an old press count."""
    return Buzzer(opening=context.revision, armed_at=context.now, locks=locks)


def schedule(
    play: Play,
    buzzer: Buzzer,
    open_ms: int,
    context: Context,
    *,
    first: bool = False,
    reading: bool = False,
) -> Open:
    """Opens a moment ahead, so that all screens light together."""
    lead_ms = min(_slowest_round_trip(play, context) + LEAD_MS, MAX_LEAD_MS)
    opens_at = context.now + lead_ms
    return Open(play, buzzer, first, opens_at, until=opens_at + open_ms, reading=reading)


def begin(state: State, play: Play, context: Context) -> State:
    if not state.settings.open_while_reading:
        return replace(state, phase=Reading(play, arm(context)))
    opened = schedule(play, arm(context), state.buzz_open_ms(play.cell), context, reading=True)
    return replace(state, phase=opened)


def is_being_read(phase: Phase) -> bool:
    """Whether the buzzer opened with the question, whose reading is not over."""
    return isinstance(phase, Open | Answering) and phase.reading


def reads_on(phase: Phase) -> bool:
    """Whether that reading goes on now, with no press to stop it."""
    return isinstance(phase, Open) and phase.reading and not phase.presses


def end_reading(state: State, phase: Open, now: int) -> Step[State]:
    """The buzzer stays lit, and its time begins to run."""
    if phase.presses:
        raise Refused(IGNORED)
    read = replace(phase, reading=False, until=max(now, phase.opens_at) + time_left(phase, now))
    return undoable(replace(state, phase=read), "question_read")


def open_buzzer(state: State, phase: Reading, context: Context) -> Step[State]:
    opened = schedule(phase.play, phase.buzzer, _whole_time(state, phase), context, first=True)
    return Step(replace(state, phase=opened), (Cue("opened"),), undo_point=True, fleeting=True)


def press(state: State, seat: Seat, action: Press, context: Context) -> Step[State]:
    phase, member = state.phase, context.member.number
    if not isinstance(phase, Reading | Open) or action.opening != phase.buzzer.opening:
        raise Refused(IGNORED)
    if seat not in unjudged(phase.play):
        raise Refused(IGNORED)
    if isinstance(phase, Open) and any(_is_by(one, seat, member) for one in phase.presses):
        raise Refused(IGNORED)

    claim = _claimed_moment(phase, action, context.now)
    pressed_at = round(claim)
    if isinstance(phase, Reading) or pressed_at < phase.opens_at:
        return _false_start(state, phase, seat, pressed_at, context)

    moment = max(claim, earliest_credible(context))
    pressed_at = round(moment)
    # A busy server's timer may fire late; that must not change who wins.
    is_late = (due := closes_at(phase)) is not None and context.now > due
    if is_late or _locked(phase.buzzer, seat, member, pressed_at):
        raise Refused(IGNORED)

    if state.settings.buzz_mode == "arrival" and not phase.presses:
        only = Reaction(seat, context.now - phase.opens_at, member)
        return _award(state, replace(phase, presses=(only,), stopped_at=context.now), context)

    if phase.collect_until is None:
        window_ms = max(state.settings.buzz_grace_ms, _slowest_round_trip(phase.play, context))
        collect_until = context.now + min(window_ms, MAX_WINDOW_MS)
        phase = replace(phase, stopped_at=context.now, collect_until=collect_until)
    rest_us = round(1000 * (moment - pressed_at))
    presses = (*phase.presses, Reaction(seat, pressed_at - phase.opens_at, member, rest_us))
    return Step(replace(state, phase=replace(phase, presses=presses)), fleeting=True)


def earliest_credible(context: Context) -> int:
    """A phone is believed only as far back as its network could have delayed it."""
    return context.now - min(context.round_trip_ms + ALLOWANCE_MS, MAX_ALLOWANCE_MS)


def key_press(state: State, at: float) -> Press | None:
    """A key names no opening, so one that went down before this opening was armed is dropped."""
    phase = state.phase
    if isinstance(phase, Reading | Open) and at >= phase.buzzer.armed_at:
        return Press(phase.buzzer.opening, at=at)
    return None


def locked_until(buzzer: Buzzer, seat: Seat, member: int | None) -> int | None:
    return next((lock.until for lock in buzzer.locks if _is_by(lock, seat, member)), None)


def speaks(state: State, member: Member) -> bool:
    """Any member may press. The rest is for the leader, and an answer also for the presser.

    Where everyone answers, the whole team writes.
    """
    phase = state.phase
    if state.settings.everyone_answers and isinstance(phase, Writing):
        return True
    if member.leads or not isinstance(phase, Answering):
        return member.leads
    return member.number == next((r.member for r in phase.order if r.seat == phase.seat), None)


def closes_at(phase: Open) -> int | None:
    if phase.collect_until is not None:
        return phase.collect_until
    return None if phase.reading else phase.until


def close(state: State, phase: Open, context: Context) -> Step[State]:
    if phase.presses:
        return _award(state, phase, context)
    return Step(show_answer(state, phase.play, "time_up", context.now), (Cue("time_up"),))


def call_on(state: State, phase: Reading | Open, seat: Seat, context: Context) -> Step[State]:
    if seat not in unjudged(phase.play):
        raise Refused("out_of_this_question")
    left_ms = (
        time_left(phase, context.now) if isinstance(phase, Open) else _whole_time(state, phase)
    )
    buzzer = arm(context, phase.buzzer.locks)
    answering = Answering(phase.play, buzzer, seat, left_ms, reading=is_being_read(phase))
    return undoable(replace(state, phase=answering), "called_on", seat)


def reopen(state: State, phase: Answering, context: Context) -> State:
    if not unjudged(phase.play):
        return show_answer(state, phase.play, "missed", context.now)
    open_ms = max(phase.left_ms, state.settings.buzz_reopen_min_ms)
    opened = schedule(phase.play, phase.buzzer, open_ms, context, reading=phase.reading)
    return replace(state, phase=opened)


def resume(state: State, phase: Reading | Open | Answering, context: Context) -> State:
    """Phones count from their own lighting, so an open buzzer lights anew for the time left."""
    buzzer = arm(context, phase.buzzer.locks)
    if not isinstance(phase, Open):
        return replace(state, phase=replace(phase, buzzer=buzzer))
    if phase.presses:
        return state
    left_ms = time_left(phase, context.now)
    opened = schedule(phase.play, buzzer, left_ms, context, reading=phase.reading)
    return replace(state, phase=opened)


def time_left(phase: Open, now: int) -> int:
    if phase.reading:
        return phase.until - phase.opens_at
    stopped_at = now if phase.stopped_at is None else phase.stopped_at
    return max(phase.until - max(stopped_at, phase.opens_at), 0)


def _whole_time(state: State, phase: Reading) -> int:
    return state.buzz_open_ms(phase.play.cell) + phase.added_ms


def _claimed_moment(phase: Reading | Open, action: Press, arrival: int) -> float:
    """When the phone says it was pressed; the arrival, if that cannot be true."""
    if isinstance(phase, Open) and action.lit_ms is not None:
        earliest, claim = phase.opens_at, phase.opens_at + action.lit_ms
    elif action.at is not None:
        earliest, claim = phase.buzzer.armed_at, action.at
    else:
        return arrival
    return claim if earliest <= claim <= arrival else arrival


def _false_start(
    state: State, phase: Reading | Open, seat: Seat, pressed_at: int, context: Context
) -> Step[State]:
    member = context.member.number
    reopening = isinstance(phase, Open) and not phase.first
    if reopening or _locked(phase.buzzer, seat, member, pressed_at):
        raise Refused(IGNORED)
    others = (lock for lock in phase.buzzer.locks if not _is_by(lock, seat, member))
    locks = (*others, Lock(seat, context.now + state.settings.false_start_lock_ms, member))
    phase = replace(phase, buzzer=replace(phase.buzzer, locks=locks))
    return Step(replace(state, phase=phase), (Cue("false_start", seat),), fleeting=True)


def _award(state: State, phase: Open, context: Context) -> Step[State]:
    # The sort is stable, so a tie goes to the earlier arrival.
    best: dict[Seat, Reaction] = {}
    for reaction in sorted(phase.presses, key=lambda reaction: (reaction.ms, reaction.rest_us)):
        best.setdefault(reaction.seat, reaction)
    fastest, *rivals = best.values()
    trusted_from = fastest.ms + LEAST_TRUSTED_MARGIN_MS
    order = (fastest, *(replace(rival, by_a_hair=rival.ms < trusted_from) for rival in rivals))
    winner = context.rng.choice(order) if state.settings.buzz_mode == "draw" else order[0]
    buzzer = arm(context, phase.buzzer.locks)
    # The time from the start of a reading is no reaction.
    timed = () if state.settings.open_while_reading else order
    play = replace(phase.play, reactions=(*phase.play.reactions, *timed))
    left_ms = time_left(phase, context.now)
    answering = Answering(play, buzzer, winner.seat, left_ms, order, reading=phase.reading)
    return Step(replace(state, phase=answering), (Cue("pressed", winner.seat),))


def _locked(buzzer: Buzzer, seat: Seat, member: int | None, at: int) -> bool:
    return at < (locked_until(buzzer, seat, member) or 0)


def _is_by(event: Lock | Reaction, seat: Seat, member: int | None) -> bool:
    return (event.seat, event.member) == (seat, member)


def _slowest_round_trip(play: Play, context: Context) -> int:
    return max((context.round_trips.get(seat, 0) for seat in unjudged(play)), default=0)
