"""Verdicts with nobody to give them: by comparison, or by a vote once the question is over."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Cue, Refused, Seat, Step
from games.engine.quiz import host_moves, replies, reveal
from games.engine.quiz import phases as p
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import max_bet, refund, score_verdict
from games.engine.quiz.state import Ballot, State

# A crowd could vote on one question all evening.
MOST_BALLOTS = 8


def judge(state: State, seat: Seat, reply: str, context: Context) -> Step[State]:
    assert state.pilot
    phase = state.phase
    assert isinstance(phase, p.InPlay)
    slip = reveal.on_stage(phase) if isinstance(phase, p.Revealing) else None
    ruling = (slip and slip.ruling) or replies.ruling(state.question(phase.play.cell), reply)
    if (knows := dict(state.pilot.guesses).get(seat)) is not None:
        ruling = "right" if knows else "wrong"
    return host_moves.judge(state, ruling, context)


def follow(state: State, context: Context) -> State:
    """Once the answer is out, the unsure replies come to a vote, one after another."""
    phase = state.phase
    if state.ballot or not isinstance(phase, p.AnswerShown):
        return state
    unsure = [change for change in phase.play.changes if change.unsure]
    if not unsure:
        return state
    if not _has_time(state):
        return _settled(state, phase, {change.seat for change in unsure})
    if phase.ending == "revealed":
        question = state.question(phase.play.cell)
        sizes = Counter(replies.meaning(question, change.reply) for change in unsure)
        unsure.sort(key=lambda change: -sizes[replies.meaning(question, change.reply)])
    return _put_to_vote(state, phase, unsure[0].seat, unsure[0].reply, context)


def appellants(state: State) -> Iterator[p.Change]:
    """The misses that may still be appealed. Any form of reply but words is beyond dispute."""
    phase, pilot = state.phase, state.pilot
    if not (pilot and isinstance(phase, p.AnswerShown) and _has_time(state)):
        return
    question = state.question(phase.play.cell)
    settled = {*pilot.voted_on, *dict(pilot.guesses)}
    for change in phase.play.changes:
        is_open = change.reply and not change.correct and change.seat not in settled
        if is_open and replies.is_in_words(question, change.reply):
            yield change


def may_appeal(state: State, seat: Seat) -> bool:
    return any(change.seat == seat for change in appellants(state))


def appeal(state: State, seat: Seat, context: Context) -> Step[State]:
    miss = next((change for change in appellants(state) if change.seat == seat), None)
    if miss is None or state.ballot:
        raise Refused("not_now")
    assert isinstance(state.phase, p.AnswerShown)
    return Step(_put_to_vote(state, state.phase, seat, miss.reply, context))


def vote(state: State, seat: Seat, accept: bool | None) -> Step[State]:
    ballot = state.ballot
    if not ballot or (seat == ballot.seat and not ballot.alone):
        raise Refused("not_now")
    if seat not in voters(state):
        raise Refused(IGNORED)
    state = state.with_pilot(ballot=replace(ballot, votes=(*ballot.votes, (seat, accept))))
    return Step(state, concerns=None if is_decided(state) else (seat,))


def voters(state: State) -> tuple[Seat, ...]:
    """Those who have yet to vote."""
    ballot = state.ballot
    if not ballot:
        return ()
    if ballot.alone:
        return () if ballot.votes else (ballot.seat,)
    assert state.pilot
    out = {ballot.seat, *ballot.equal, *ballot.absent, *state.pilot.newcomers, *dict(ballot.votes)}
    return tuple(seat for seat in state.seats if seat not in out)


def is_decided(state: State) -> bool:
    """Whether the votes still to come can change nothing."""
    lead, to_come = _lead(state), len(voters(state))
    return lead > to_come or lead + to_come <= 0


def count(state: State, ballot: Ballot, context: Context) -> Step[State]:
    """A reply counts only if more are for it than against."""
    phase, accepted = state.phase, _lead(state) > 0
    state = state.with_pilot(ballot=None)
    if not isinstance(phase, p.AnswerShown):
        return _judge_saved_ballot(state, accepted, context)
    seats = (ballot.seat, *ballot.equal)
    if not accepted:
        return Step(_settled(state, phase, set(seats)), (Cue("wrong", ballot.seat),))
    if phase.ending == "revealed":
        state = _accept_written(state, phase, seats)
    else:
        state = _accept_first(state, phase, seats)
    return Step(state, (Cue("right", ballot.seat),))


def _judge_saved_ballot(state: State, accepted: bool, context: Context) -> Step[State]:
    """A room of format 1 may be saved in a vote in mid-question, whose voters saw the answer."""
    step = host_moves.judge(state, "right" if accepted else "wrong", context)
    if not isinstance(reopened := step.state.phase, p.Open):
        return step
    return replace(step, state=show_answer(step.state, reopened.play, "missed", context.now))


def _has_time(state: State) -> bool:
    assert state.pilot
    return state.pilot.ballots < MOST_BALLOTS


def _lead(state: State) -> int:
    assert state.ballot
    cast = [accept for seat, accept in state.ballot.votes if state.has(seat)]
    return cast.count(True) - cast.count(False)


def _put_to_vote(
    state: State, phase: p.AnswerShown, seat: Seat, reply: str, context: Context
) -> State:
    """Only a person with a phone online can vote."""
    pilot, question = state.pilot, state.question(phase.play.cell)
    assert pilot
    meaning = replies.meaning(question, reply)
    misses = (one for one in phase.play.changes if not one.correct and one.seat != seat)
    equal = tuple(one.seat for one in misses if replies.meaning(question, one.reply) == meaning)
    online = set(context.round_trips)
    absent = tuple(other for other in state.seats if other not in online)
    ballot = Ballot(seat, reply, equal=equal, absent=absent)
    voted_on = (*pilot.voted_on, *equal, seat)
    state = state.with_pilot(ballot=ballot, voted_on=voted_on, ballots=pilot.ballots + 1)
    return state if voters(state) else state.with_pilot(ballot=replace(ballot, alone=True))


def _settled(state: State, phase: p.AnswerShown, seats: set[Seat]) -> State:
    """Their misses stand."""
    changes = (
        replace(one, unsure=False) if one.seat in seats else one for one in phase.play.changes
    )
    return replace(state, phase=replace(phase, play=replace(phase.play, changes=tuple(changes))))


def _accept_written(state: State, phase: p.AnswerShown, seats: tuple[Seat, ...]) -> State:
    assert state.pilot
    play, gains = phase.play, dict(state.pilot.bets)
    misses = tuple(one for one in play.changes if one.seat in seats)
    state = refund(state, replace(play, changes=misses))
    play = replace(play, changes=tuple(one for one in play.changes if one.seat not in seats))
    for miss in misses:
        gain = gains.get(miss.seat)
        if gain and state.is_for_bets(play.cell):
            gain = min(gain, max_bet(state, play, miss.seat))
        state, play = score_verdict(state, play, miss.seat, True, gain, miss.reply)
    return replace(state, phase=replace(phase, play=play))


def _accept_first(state: State, phase: p.AnswerShown, seats: tuple[Seat, ...]) -> State:
    """Had the reply been accepted at once, nobody would have pressed after it."""
    changes = phase.play.changes
    place = next(index for index, change in enumerate(changes) if change.seat in seats)
    first = changes[place]
    state = refund(state, replace(phase.play, changes=changes[place:]))
    earlier = replace(phase.play, changes=changes[:place])
    state, play = score_verdict(state, earlier, first.seat, True, reply=first.reply)
    return replace(state, turn=first.seat, phase=replace(phase, play=play, ending="right"))
