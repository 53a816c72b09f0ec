"""A table's chat, with the game's log in it."""

from typing import Any

from msgspec.structs import replace

from games.engine.core import Step
from rooms.clock import calendar_ms
from rooms.match.roster import Person
from rooms.match.table import Line, TableMatch

# Old lines go many at a time, since a list that changes at both ends has to be sent whole.
SPARE_LINES = 50
LOG_KEPT = 100


def with_step(match: TableMatch, step: Step[Any]) -> TableMatch:
    names: dict[int | None, str] = {one.number: one.name for one in match.roster.people}
    if match.game.stand_in_level:
        match = replace(match, table=replace(match.table, moved_at=calendar_ms()))
    for cue in step.cues:
        if cue.tone:
            who, other = names.get(cue.seat, ""), names.get(cue.other, "")
            line = Line(0, 0, cue.name, cue.tone, match.game_key, cue.seat, who, other)
            match = _with_line(match, replace(line, details=cue.details, to=cue.to))
    return match


def with_news(match: TableMatch, name: str, person: Person | None = None) -> TableMatch:
    """News that repeats the last line takes its place."""
    line, lines = Line(0, 0, name, "news", who=person.name if person else ""), match.table.lines
    if lines and replace(lines[-1], number=0, at=0) == line:
        match = match.with_table(lines=lines[:-1])
    return _with_line(match, line)


def with_words(match: TableMatch, person: Person, text: str) -> TableMatch:
    line = Line(0, 0, "said", "chat", seat=person.number, who=person.name, text=text)
    return _with_line(match, line)


def with_relayed(match: TableMatch, name: str, text: str) -> TableMatch:
    return _with_line(match, Line(0, 0, "said", "chat", who=name, text=text, relayed=True))


def _with_line(match: TableMatch, line: Line) -> TableMatch:
    lines = _with_room_for(line, match.table.lines, match.game.chat_kept)
    line = replace(line, number=lines[-1].number + 1 if lines else 1, at=calendar_ms())
    table = replace(match.table, lines=(*lines, line))
    return replace(match, table=table, revision=match.revision + 1)


def _with_room_for(new: Line, lines: tuple[Line, ...], chat_kept: int) -> tuple[Line, ...]:
    """The chat and the log are cut apart, so that play never pushes people's words out."""
    kept = chat_kept if new.text else LOG_KEPT
    alike = [line.number for line in lines if bool(line.text) == bool(new.text)]
    if len(alike) < kept + SPARE_LINES:
        return lines
    old = set(alike[:-kept])
    return tuple(line for line in lines if line.number not in old)
