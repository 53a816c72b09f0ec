"""The evening line by line, for the history and the awards."""

from collections import Counter

from msgspec.structs import replace

from games.engine.core import Moment, Seat
from games.engine.quiz import phases as p
from games.engine.quiz.placing import KINDS
from games.engine.quiz.script import Place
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
    place = _place(before, play.cell)
    if withdrawn or not (play.changes or isinstance(was, p.AnswerShown)):
        if place and not isinstance(was, p.Betting):
            after = replace(after, dropped=(*after.dropped, place))
        return _add(after, Line("correction", before.round_index, points)) if points else after
    gift = isinstance(was, p.AnswerShown) and was.ending == "gift"
    verdicts = () if gift else tuple((change.seat, change.correct) for change in play.changes)
    number, cell = (place[0], p.Cell(*place[1:])) if place else (before.round_index, None)
    kind = _kind(before, play.cell)
    line = Line(kind, number, points, cell, play.price, verdicts, play.reactions, before.knew)
    return _add(after, line)


def correction(state: State, seat: Seat, points: int) -> State:
    return _add(state, Line("correction", state.round_index, ((seat, points),)))


def moments(state: State, seats: tuple[Seat, ...]) -> tuple[Moment, ...]:
    playing = frozenset(seats)
    return tuple(_moment(state, line, playing) for line in state.log)


def opened(before: State, after: State) -> set[tuple[int, str]]:
    lines = (line for line in after.log[len(before.log) :] if line.kind not in KINDS)
    places = {(line.round, line.cell.theme, line.cell.index) for line in lines if line.cell}
    seen = {*places, *after.dropped[len(before.dropped) :], _on_stage(after)} - {_on_stage(before)}
    rounds = after.script.rounds
    questions = (rounds[at[0]].themes[at[1]].questions[at[2]] for at in seen if at)
    return {question.source for question in questions if question and question.source}


def _on_stage(state: State) -> Place | None:
    """Bets are made on a theme alone."""
    phase = state.phase
    is_seen = isinstance(phase, p.InPlay) and not isinstance(phase, p.Betting)
    return _place(state, state.asked[1]) if is_seen and state.asked else None


def _place(state: State, cell: p.Cell) -> Place | None:
    """Where the pack has this question. One that the host asks aloud is nowhere."""
    if not state.tiebreak:
        return state.round_index, cell.theme, cell.index
    return next(iter(state.tiebreak.spare[cell.theme :]), None)


def _kind(state: State, cell: p.Cell) -> str:
    if state.tiebreak:
        return "sudden_death"
    return "final" if state.round.final else state.question(cell).kind


def _moment(state: State, line: Line, seats: frozenset[Seat]) -> Moment:
    quiz_round = state.script.rounds[line.round]
    # Of two presses on one question, the first stands.
    presses = {r.seat: r for r in reversed(line.reactions) if r.seat in seats}
    moment = Moment(
        kind=line.kind,
        round="" if line.kind == "sudden_death" else quiz_round.name,
        price=line.price,
        points={seat: points for seat, points in line.points if seat in seats},
        verdicts={seat: correct for seat, correct in line.verdicts if seat in seats},
        reactions_ms={seat: press.ms for seat, press in presses.items()},
        lost_by_a_hair=tuple(seat for seat, press in presses.items() if press.by_a_hair),
        knew=tuple(seat for seat in line.knew if seat in seats),
    )
    if line.cell is None:
        return moment
    theme = quiz_round.themes[line.cell.theme]
    question = theme.questions[line.cell.index]
    assert question
    if line.kind in KINDS:
        # The history is public, and a replay of the room keeps its modifiers where they lay.
        return moment
    return replace(
        moment,
        theme=question.cat.theme if question.cat and line.kind == "cat" else theme.name,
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
