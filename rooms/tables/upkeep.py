"""What a table does by itself: starts its game, gives up on the absent, and clears itself away."""

from django.conf import settings

from games.engine.core import Cue, Lapsed
from rooms.clock import calendar_ms
from rooms.live.room import LiveRoom
from rooms.live.sleep import uptime
from rooms.match.match import Match
from rooms.tables import accounts, log, next_game, seats, stand_ins

MINUTE_MS = 60_000
WAITS_MS = 24 * 60 * MINUTE_MS


def follow(room: LiveRoom, wall: int) -> None:
    if room.cannot_save:
        return
    _note_absence(room, wall)
    if stand_ins.applies(room.match):
        _lapse_when_due(room, wall)
        return
    _announce_end(room)
    for number, since in _running_graces(room).items():
        if wall - since >= settings.GRACE_MS and room.match.result is None:
            del room.away_since[number]
            seats.part(room, room.match.roster.at(number), "timed_out", wall)
    if room.match.in_lobby:
        accounts.adopt_seats(room)
    seats.deal_when_ready(room, wall)
    _announce_end(room)
    if room.match.result:
        # Nobody waits for a seat now, and the players may be reading the review.
        room.away_since = {}
    if room.save_first:
        room.stirred_at = wall
    room.closing = _is_abandoned(room.match) or wall >= _idle_at(room)


def _note_absence(room: LiveRoom, wall: int) -> None:
    """Absence counts only while somebody waits. Until then the game and the graces stand still."""
    online, is_empty = room.online(), _is_empty(room, wall)
    if is_empty and room.match.underway and not room.match.paused:
        room.change(room.match.pause(min(room.heard_at(), wall)))
        room.deserted = True
    elif room.deserted and not is_empty:
        room.change(room.match.resume(room.sender(None, wall)))
        room.deserted = False
    assert room.match.table
    if room.match.table.attended == is_empty:
        room.change(room.match.with_table(attended=not is_empty))
    stood_still_ms = 0 if room.empty_since is None else wall - room.empty_since
    room.empty_since = wall if is_empty else None
    # The administrator's pause is how a table waits for someone whose phone has died.
    held = room.match.paused and not room.deserted
    room.away_since = {
        person.number: min(room.away_since.get(person.number, wall) + stood_still_ms, wall)
        for person in room.match.roster.people
        if person.key and person.number not in online
        if not (held or next_game.is_reading(room.match, person))
    }


def _is_empty(room: LiveRoom, wall: int) -> bool:
    """A spectator waits for a seat in the lobby, but keeps no game going without its players."""
    players = {person.number for person in seats.players(room.match.roster)}
    if room.match.underway and players:
        return players.isdisjoint(room.in_touch(wall))
    return room.is_cut_off(wall)


def _running_graces(room: LiveRoom) -> dict[int, int]:
    return dict(room.away_since) if room.empty_since is None else {}


def _is_abandoned(match: Match) -> bool:
    """A Telegram group's table waits for its people, and keeps a result for the group to hear."""
    assert match.table
    return not seats.has_people(match.roster) and (match.underway or not match.table.group)


def lapses_in_ms(match: Match) -> int:
    """Nobody can move while the server is off or asleep."""
    assert match.table
    idle_since = max(match.table.moved_at, uptime.since())
    return idle_since + match.game.customs.lapses_ms - calendar_ms()


def _lapse_when_due(room: LiveRoom, wall: int) -> None:
    if lapses_in_ms(room.match) <= 0:
        room.change(*room.match.play(Lapsed(), room.sender(None, wall)))
        room.closing = True


def due_at(room: LiveRoom, wall: int) -> int:
    graces = _running_graces(room).values()
    if stand_ins.applies(room.match):
        offers = (since + stand_ins.OFFLINE_MS for since in graces)
        return min([wall + lapses_in_ms(room.match), *(at for at in offers if at > wall)])
    return min([_idle_at(room), *(since + settings.GRACE_MS for since in graces)])


def _idle_at(room: LiveRoom) -> int:
    idle_ms: int = settings.IDLE_TABLE_MINUTES * MINUTE_MS
    waits = room.deserted and room.match.underway
    return room.stirred_at + (max(idle_ms, WAITS_MS) if waits else idle_ms)


def _announce_end(room: LiveRoom) -> None:
    match, result = room.match, room.match.result
    assert match.table
    if result is None or match.table.announced:
        return
    for seat in result.winners:
        match = log.with_news(match, "won", match.roster.at(seat))
    if not result.winners:
        match = log.with_news(match, "draw" if result.scores else "called_off")
    room.change(match.with_table(announced=True))
    if result.winners:
        room.cues += [Cue("victory"), Cue("you_won", to=result.winners)]
