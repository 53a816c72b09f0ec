"""What a table does by itself: starts its game, gives up on the absent, and clears itself away."""

from django.conf import settings

from games.engine.core import Cue, Expired
from rooms.clock import calendar_ms
from rooms.live.sleep import uptime
from rooms.match.table import TableMatch
from rooms.tables import door, log, seats, stand_ins
from rooms.tables.room import TableRoom

MINUTE_MS = 60_000
WAITS_MS = 24 * 60 * MINUTE_MS


def before_deadlines(room: TableRoom, wall: int) -> None:
    if not room.save_failure and (room.deserted or _is_empty(room, wall)):
        _note_absence(room, wall)


def follow(room: TableRoom, wall: int) -> bool:
    if room.save_failure:
        return False
    _note_absence(room, wall)
    if room.match.uses_stand_ins:
        return _expire_when_due(room, wall)
    _announce_end(room)
    for number, since in _running_graces(room).items():
        if wall - since >= settings.GRACE_MS and room.match.result is None:
            del room.memory.away_since[number]
            seats.leave(room, room.match.roster.at(number), "timed_out", wall)
    if room.match.in_lobby:
        door.adopt_seats(room)
    seats.deal_when_ready(room, wall)
    _announce_end(room)
    if room.match.result:
        # Nobody waits for a seat now, and the players may be reading the review.
        room.memory.away_since = {}
    if room.outbox.save_first:
        room.memory.stirred_at = wall
    return _is_abandoned(room.match) or wall >= _idle_at(room)


def _note_absence(room: TableRoom, wall: int) -> None:
    """Absence counts only while somebody waits. Until then the game and the graces stand still."""
    online, is_empty = room.online(), _is_empty(room, wall)
    if is_empty and room.match.running:
        room.pause(min(room.heard_at(), wall), deserted=True)
    elif room.deserted and not is_empty:
        room.resume(wall)
    if room.match.table.attended == is_empty:
        room.change(room.match.with_table(attended=not is_empty))
    stood_still_ms = 0 if room.memory.empty_since is None else wall - room.memory.empty_since
    room.memory.empty_since = wall if is_empty else None
    # The administrator's pause is how a table waits for someone whose phone has died.
    held = room.match.paused and not room.deserted
    room.memory.away_since = {
        person.number: min(room.memory.away_since.get(person.number, wall) + stood_still_ms, wall)
        for person in room.match.roster.with_phones
        if person.number not in online
        if not (held or room.match.is_reading(person))
    }


def _is_empty(room: TableRoom, wall: int) -> bool:
    """A spectator waits for a seat in the lobby, but keeps no game going without its players."""
    players = {person.number for person in seats.players(room.match.roster)}
    if room.match.underway and players:
        return players.isdisjoint(room.in_touch(wall))
    return not room.in_touch(wall)


def _running_graces(room: TableRoom) -> dict[int, int]:
    return dict(room.memory.away_since) if room.memory.empty_since is None else {}


def _is_abandoned(match: TableMatch) -> bool:
    """A group's table waits for its people, and keeps a result for the group to hear."""
    return not match.roster.with_phones and (match.underway or not match.table.group)


def expires_in_ms(match: TableMatch) -> int:
    """Nobody can move while the server is off or asleep."""
    idle_since = max(match.table.moved_at, uptime.since())
    return idle_since + match.game.expires_after_ms - calendar_ms()


def _expire_when_due(room: TableRoom, wall: int) -> bool:
    if is_due := expires_in_ms(room.match) <= 0:
        room.play(Expired(), room.sender(None, wall))
    return is_due


def due_at(room: TableRoom, wall: int) -> int:
    graces = _running_graces(room).values()
    if room.match.uses_stand_ins:
        offers = (since + stand_ins.OFFLINE_MS for since in graces)
        return min([wall + expires_in_ms(room.match), *(at for at in offers if at > wall)])
    return min([_idle_at(room), *(since + settings.GRACE_MS for since in graces)])


def _idle_at(room: TableRoom) -> int:
    idle_ms: int = settings.IDLE_TABLE_MINUTES * MINUTE_MS
    return room.memory.stirred_at + (max(idle_ms, WAITS_MS) if room.deserted else idle_ms)


def _announce_end(room: TableRoom) -> None:
    match, result = room.match, room.match.result
    if result is None or match.table.announced:
        return
    for seat in result.winners:
        match = log.with_news(match, "won", match.roster.at(seat))
    if not result.winners:
        match = log.with_news(match, "draw" if result.scores else "called_off")
    room.change(match.with_table(announced=True))
    if result.winners:
        room.outbox.cue(Cue("victory"), Cue("you_won", to=result.winners))
    elif result.is_recorded:
        room.outbox.cue(Cue("draw"))
