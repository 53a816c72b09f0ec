"""What a table does by itself: starts its game, gives up on the absent, and clears itself away."""

from django.conf import settings

from games.engine.core import Cue, Lapsed
from rooms.latency import calendar_ms
from rooms.live import LiveRoom
from rooms.match import Match
from rooms.tables import covering, log, seats

MINUTE_MS = 60_000


def follow(room: LiveRoom, wall: int) -> None:
    if room.cannot_save:
        return
    online = room.online()
    if room.deserted and online:
        room.change(room.match.resume(room.sender(None, wall)))
        room.deserted = False
    # The administrator's pause is how a table waits for someone whose phone has died.
    held = room.match.paused and not room.deserted
    room.away_since = {
        person.number: room.away_since.get(person.number, wall)
        for person in room.match.roster.people
        if person.key and person.number not in online and not held
    }
    if covering.applies(room.match):
        _lapse_when_due(room, wall)
        return
    _announce_end(room, wall)
    for number, since in list(room.away_since.items()):
        if wall - since >= settings.GRACE_MS:
            del room.away_since[number]
            seats.part(room, room.match.roster.at(number), "timed_out", wall)
    if (
        room.match.in_lobby
        and (known := seats.with_accounts(room.match, room.links)) is not room.match
    ):
        room.change(known)
    seats.deal_when_ready(room, wall)
    _announce_end(room, wall)
    if room.save_first:
        room.stirred_at = wall
    room.closing = _is_abandoned(room.match) or wall >= _idle_at(room)


def _is_abandoned(match: Match) -> bool:
    """A Telegram group's table waits for its people, and keeps a result for the group to hear."""
    assert match.table
    return seats.owner(match.roster) is None and (match.underway or not match.table.group)


def lapses_in_ms(match: Match) -> int:
    assert match.table
    return match.table.moved_at + match.game.customs.lapses_ms - calendar_ms()


def _lapse_when_due(room: LiveRoom, wall: int) -> None:
    if lapses_in_ms(room.match) <= 0:
        room.change(*room.match.play(Lapsed(), room.sender(None, wall)))
        room.closing = True


def due_at(room: LiveRoom, wall: int) -> int:
    if covering.applies(room.match):
        offers = (since + covering.OFFLINE_MS for since in room.away_since.values())
        return min([wall + lapses_in_ms(room.match), *(at for at in offers if at > wall)])
    return min([_idle_at(room), *(since + settings.GRACE_MS for since in room.away_since.values())])


def _idle_at(room: LiveRoom) -> int:
    return room.stirred_at + settings.IDLE_TABLE_MINUTES * MINUTE_MS


def _announce_end(room: LiveRoom, wall: int) -> None:
    match, result = room.match, room.match.result
    assert match.table
    if result is None or match.table.announced:
        return
    for seat in result.winners:
        match = log.with_news(match, "won", match.roster.at(seat))
    if not result.winners:
        match = log.with_news(match, "draw" if result.scores else "called_off")
    room.change(match.with_table(announced=True))
    if match.game.customs.stand_in:
        room.away_since = dict.fromkeys(room.away_since, wall)
    if result.winners:
        room.cues += [Cue("victory"), Cue("you_won", to=result.winners)]
