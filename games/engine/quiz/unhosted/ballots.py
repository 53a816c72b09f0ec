"""Verdicts with nobody to give them: by comparison, by a vote of the others, or on appeal."""

from msgspec.structs import replace

from games.engine.core import IGNORED, Context, Cue, Refused, Seat, Step
from games.engine.quiz import phases as p
from games.engine.quiz import replies, written
from games.engine.quiz.actions import Judge
from games.engine.quiz.host_moves import conduct
from games.engine.quiz.rounds import show_answer
from games.engine.quiz.scoring import max_bet, refund, score_verdict
from games.engine.quiz.script import Question
from games.engine.quiz.state import Ballot, State
from games.engine.quiz.typed import compare


def reply_on_stage(state: State) -> tuple[Seat, str] | None:
    """The reply that everyone can see and that has no verdict yet."""
    match phase := state.phase:
        case p.Answering() | p.Alone() if phase.reply is not None:
            return phase.seat, phase.reply
        case p.Revealing() if phase.shown is not None:
            return phase.shown, written.slip_of(phase, phase.shown).text.strip()
    return None


def judge(state: State, seat: Seat, reply: str, context: Context) -> Step[State]:
    assert state.pilot
    assert isinstance(state.phase, p.InPlay)
    correct = dict(state.pilot.guesses).get(seat)
    if correct is None:
        correct = _plain_verdict(state.question(state.phase.play.cell), reply)
    if correct is None:
        return _put_to_vote(state, seat, reply)
    return conduct(state, Judge(correct), context)


def appellants(state: State) -> dict[Seat, str]:
    """Who may still appeal, with their words. Any other form of reply is beyond dispute."""
    phase, pilot = state.phase, state.pilot
    if not (pilot and isinstance(phase, p.AnswerShown)):
        return {}
    if len(_electors(state)) < 2:
        return {}
    question = state.question(phase.play.cell)
    settled = {*pilot.voted_on, *dict(pilot.guesses)}
    misses = (one for one in phase.play.changes if one.reply and not one.correct)
    typed = (one for one in misses if replies.is_in_words(question, one.reply))
    return {one.seat: one.reply for one in typed if one.seat not in settled}


def appeal(state: State, seat: Seat) -> Step[State]:
    reply = appellants(state).get(seat)
    if reply is None or state.ballot:
        raise Refused("not_now")
    return _put_to_vote(state, seat, reply)


def vote(state: State, seat: Seat, accept: bool | None) -> Step[State]:
    ballot = state.ballot
    if not ballot or seat == ballot.seat:
        raise Refused("not_now")
    if seat not in voters(state):
        raise Refused(IGNORED)
    return Step(state.with_pilot(ballot=replace(ballot, votes=(*ballot.votes, (seat, accept)))))


def voters(state: State) -> tuple[Seat, ...]:
    """Those who have yet to vote."""
    if not state.ballot:
        return ()
    done = {state.ballot.seat, *dict(state.ballot.votes)}
    return tuple(seat for seat in _electors(state) if seat not in done)


def count(state: State, ballot: Ballot, context: Context) -> Step[State]:
    """A tie accepts a close reply, but overturns no verdict."""
    phase = state.phase
    assert isinstance(phase, p.InPlay)
    cast = [accept for seat, accept in ballot.votes if seat in state.seats]
    ayes, noes = cast.count(True), cast.count(False)
    # With no answer in words, any reply comes to a vote, and silence must not accept them all.
    is_close = _has_words(state.question(phase.play.cell)) or not voters(state)
    state = state.with_pilot(ballot=None)
    if isinstance(phase, p.AnswerShown):
        if ayes > noes:
            return Step(_overturn(state, phase, ballot), (Cue("right", ballot.seat),))
        return Step(state, (Cue("wrong", ballot.seat),))
    step = conduct(state, Judge(ayes > noes or (ayes == noes and is_close)), context)
    return replace(step, state=end_race(step.state, context.now))


def end_race(state: State, now: int) -> State:
    """The voters have seen the answer, so the buzzer cannot reopen for them."""
    if isinstance(state.phase, p.Open):
        return show_answer(state, state.phase.play, "missed", now)
    return state


def _plain_verdict(question: Question, reply: str) -> bool | None:
    if not reply:
        return False
    hint = replies.hint(question, reply)
    if hint == "right" or not replies.is_in_words(question, reply):
        return hint == "right"
    if compare(reply, question.wrong) == "right":
        return False
    return None if hint == "unsure" or not _has_words(question) else False


def _has_words(question: Question) -> bool:
    return bool(question.answer or question.accepted)


def _electors(state: State) -> list[Seat]:
    assert state.pilot
    return [seat for seat in state.seats if seat not in state.pilot.newcomers]


def _put_to_vote(state: State, seat: Seat, reply: str) -> Step[State]:
    assert state.pilot
    state = state.with_pilot(ballot=Ballot(seat, reply), voted_on=(*state.pilot.voted_on, seat))
    return Step(state, tuple(Cue("your_move", voter, to=(voter,)) for voter in voters(state)))


def _overturn(state: State, phase: p.AnswerShown, ballot: Ballot) -> State:
    """Had the reply been accepted at once, nobody would have pressed after it."""
    assert state.pilot
    seat, changes = ballot.seat, phase.play.changes
    bet = dict(state.pilot.bets).get(seat)
    place = next(index for index, change in enumerate(changes) if change.seat == seat)
    in_secret = phase.ending == "revealed"
    end = place + 1 if in_secret else len(changes)
    state = refund(state, replace(phase.play, changes=changes[place:end]))
    earlier = replace(phase.play, changes=changes[:place])
    bet = bet and min(bet, max_bet(state, seat))
    state, play = score_verdict(state, earlier, seat, True, bet, ballot.reply)
    phase = replace(phase, play=replace(play, changes=(*play.changes, *changes[end:])))
    if in_secret:
        return replace(state, phase=phase)
    return replace(state, turn=seat, phase=replace(phase, ending="right"))
