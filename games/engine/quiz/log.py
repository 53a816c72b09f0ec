"""The evening line by line, for the history and the awards."""

from collections import Counter

from msgspec.structs import replace

from games.engine.core import Moment, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.state import Line, State


def follow(before: State, after: State, *, withdrawn: bool) -> State:
    """A question gets its line when it leaves the stage, and a modifier when it takes effect."""
    was, now = before.phase, after.phase
    if isinstance(now, p.Surprise) and not isinstance(was, p.Surprise):
        points = tuple((shift.seat, shift.becomes - shift.was) for shift in now.shifts)
        return _add(after, Line(now.kind, after.round_index, points or ((now.seat, 0),), now.cell))
    if not isinstance(was, p.InPlay) or after.asked == before.asked:
        return after
    points, play = _unlogged(after), was.play
    if withdrawn or not (play.changes or isinstance(was, p.AnswerShown)):
        return _add(after, Line("correction", before.round_index, points)) if points else after
    kind = "final" if before.round.final else before.question(play.cell).kind
    gift = isinstance(was, p.AnswerShown) and was.ending == "gift"
    verdicts = () if gift else tuple((change.seat, change.correct) for change in play.changes)
    line = Line(kind, before.round_index, points, play.cell, play.price, verdicts, play.reactions)
    return _add(after, line)


def correction(state: State, seat: Seat, points: int) -> State:
    return _add(state, Line("correction", state.round_index, ((seat, points),)))


def moments(state: State, seats: tuple[Seat, ...]) -> tuple[Moment, ...]:
    return tuple(_moment(state, line, seats) for line in state.log)


def _moment(state: State, line: Line, seats: tuple[Seat, ...]) -> Moment:
    quiz_round = state.script.rounds[line.round]
    moment = Moment(
        kind=line.kind,
        round=quiz_round.name,
        price=line.price,
        points={seat: points for seat, points in line.points if seat in seats},
        verdicts={seat: correct for seat, correct in line.verdicts if seat in seats},
        # Of two presses on one question, the first stands.
        reactions_ms={r.seat: r.ms for r in reversed(line.reactions) if r.seat in seats},
    )
    if line.cell is None:
        return moment
    theme = quiz_round.themes[line.cell.theme]
    question = theme.questions[line.cell.index]
    assert question
    if line.kind not in ("final", question.kind):
        # The history is public, and a replay of the room keeps its modifiers where they lay.
        return moment
    return replace(
        moment,
        theme=question.cat.theme if question.cat else theme.name,
        question=" ".join(item.value for item in question.content if item.kind in ("text", "say")),
        answer=question.answer,
    )


def _unlogged(state: State) -> tuple[tuple[Seat, int], ...]:
    logged: Counter[Seat] = Counter()
    for line in state.log:
        logged.update(dict(line.points))
    rest = ((player.seat, player.score - logged[player.seat]) for player in state.players)
    return tuple((seat, points) for seat, points in rest if points)


def _add(state: State, line: Line) -> State:
    return replace(state, log=(*state.log, line))
