"""What a room does about people who stay away."""

from django.conf import settings

from rooms import teams
from rooms.live import LiveRoom


def follow(room: LiveRoom, wall: int) -> None:
    if not room.match.roster.teams and room.match.hosted:
        return
    online = room.online()
    _pass_captaincies(room, online, wall)
    if not room.match.hosted:
        _wait_for_company(room, bool(online), wall)


def due_at(room: LiveRoom, wall: int) -> int | None:
    """When the next captain's grace runs out. One that has run out waits for a teammate."""
    ends = (since + settings.GRACE_MS for since in room.away_since.values())
    return min((end for end in ends if end > wall), default=None)


def _pass_captaincies(room: LiveRoom, online: frozenset[int], wall: int) -> None:
    away_since = {}
    for team in room.match.roster.teams:
        if team.captain is None or team.captain in online:
            continue
        since = away_since[team.captain] = room.away_since.get(team.captain, wall)
        roster = room.match.roster
        heir = next((one for one in roster.members(team.seat) if one.number in online), None)
        if heir and wall - since >= settings.GRACE_MS:
            room.change(room.match.with_roster(teams.appoint(roster, heir.number)))
    room.away_since = away_since


def _wait_for_company(room: LiveRoom, anyone_here: bool, wall: int) -> None:
    """A game with no host would otherwise play itself out in an empty room."""
    match = room.match
    if room.cannot_save or not match.underway:
        room.deserted = False
    elif not anyone_here and not match.paused:
        room.change(match.pause(wall))
        room.deserted = True
    elif anyone_here and room.deserted:
        room.change(match.resume(room.sender(None, wall)))
        room.deserted = False
