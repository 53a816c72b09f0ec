"""A match's result, as the history takes it."""

from games.engine.core import Moment
from history import recording
from history.entries import Entry
from history.game_pages.hooks import hooks_of
from rooms.match.match import Match


def update(match: Match, saved: Match) -> None:
    """Only on a change, or a game that the host has deleted would come back with each save."""
    if (record := _record(match)) == _record(saved):
        return
    if record:
        write_down(match)
    else:
        recording.withdraw(match.id)


def write_down(match: Match) -> None:
    """Puts its result, if it has one, into the history."""
    result = match.result
    if not (result and (record := _record(match))):
        return
    entries, log, transcript = record
    if result.void:
        hooks_of(match.game_key).keep_result(match.id, entries, transcript)
    else:
        recording.record(match.id, match.game_key, match.title, entries, log, transcript)


def _record(match: Match) -> tuple[list[Entry], tuple[Moment, ...], str] | None:
    result, roster = match.result, match.roster
    if not result or not result.scores:
        return None
    entries = [
        Entry(
            seat,
            person.name,
            score,
            winner=seat in result.winners,
            team=team.name if (team := roster.team_at(seat)) else "",
            bot=bool(person.bot),
            level=person.bot,
            account=person.account,
            telegram=person.visitor,
            covered=bool(person.stand_in),
            place=result.places.get(seat, 0),
        )
        for seat, score in result.scores.items()
        for person in roster.people
        if person.plays_for == seat
    ]
    return entries, result.log, result.transcript
