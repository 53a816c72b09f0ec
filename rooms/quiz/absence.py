"""What a room does about people who stay away."""

from django.conf import settings

from rooms.live.room import LiveRoom
from rooms.quiz import teams
from rooms.tables import upkeep

# With no host the deadlines do not wait for a captain. This is long enough for a reload.
UNHOSTED_GRACE_MS = 5000
# Phones whose sockets closed together are back within a few seconds of each other.
RECONNECT_MS = 10_000
# Whoever has been silent for longer is no longer a sign that the network is down.
JUST_LOST_MS = 30_000


def follow(room: LiveRoom, wall: int) -> None:
    if room.match.table:
        upkeep.follow(room, wall)
        return
    if not room.match.roster.teams and room.match.hosted:
        return
    if not room.match.hosted:
        _wait_for_company(room, wall)
    _pass_captaincies(room, room.online(), wall)


def before_deadlines(room: LiveRoom, wall: int) -> None:
    """None may fire for phones that are cut off."""
    if room.match.hosted:
        _stop_timer_if_all_are_lost(room, wall)
    elif room.is_cut_off(wall) or _silent(room, wall):
        follow(room, wall)


def due_at(room: LiveRoom, wall: int) -> int | None:
    """When the next grace runs out. A captain's that has run out waits for a teammate."""
    if room.match.table:
        return upkeep.due_at(room, wall)
    ends = [since + _captains_grace_ms(room) for since in room.away_since.values()]
    if room.gathers_until is not None:
        ends.append(room.gathers_until)
    if room.match.underway and not room.match.hosted:
        ends += [link.quiet_at for _number, link in room.phones()]
    return min((end for end in ends if end > wall), default=None)


def _captains_grace_ms(room: LiveRoom) -> int:
    match = room.match
    hurried = match.underway and not (match.hosted or match.paused)
    return min(settings.GRACE_MS, UNHOSTED_GRACE_MS) if hurried else settings.GRACE_MS


def _pass_captaincies(room: LiveRoom, online: frozenset[int], wall: int) -> None:
    away_since = {}
    for team in room.match.roster.teams:
        if team.captain is None or team.captain in online:
            continue
        since = away_since[team.captain] = room.away_since.get(team.captain, wall)
        roster = room.match.roster
        heirs = (one for one in roster.members(team.seat) if one.number in online and not one.waits)
        heir = next(heirs, None)
        if heir and wall - since >= _captains_grace_ms(room):
            room.change(room.match.with_roster(teams.appoint(roster, heir.number)))
    room.away_since = away_since


def _silent(room: LiveRoom, wall: int) -> dict[int, int]:
    """Who has just been lost, and when. Wi-Fi leaves their sockets open, a tunnel closes them."""
    here, stopped_at = room.in_touch(wall), room.stopped_for_phones_at
    return {
        number: link.heard_at
        for number, link in room.phones()
        if number not in here and link.is_quiet(wall)
        if number in room.online() or wall < link.quiet_at + JUST_LOST_MS
        if stopped_at is None or link.heard_at >= stopped_at
    }


def _stop_for(room: LiveRoom, silent: dict[int, int], wall: int) -> None:
    room.change(room.match.pause(max(silent.values(), default=min(room.heard_at(), wall))))
    room.stopped_for_phones_at = wall


def _stop_timer_if_all_are_lost(room: LiveRoom, wall: int) -> None:
    """Only once: a host who then presses Resume goes on without the phones."""
    due_at = room.match.due_at()
    if due_at is None or wall < due_at:
        return
    all_need_phones = all(one.key or one.bot for one in room.match.roster.people)
    if all_need_phones and room.is_cut_off(wall) and (silent := _silent(room, wall)):
        _stop_for(room, silent, wall)


def _wait_for_company(room: LiveRoom, wall: int) -> None:
    """A game with no host stands still when nobody is there, or half the seats fall silent.

    Not only when all do: a tab on the server's own computer outlives any Wi-Fi.
    """
    match, here, silent = room.match, room.in_touch(wall), _silent(room, wall)
    if room.cannot_save:
        return
    if not match.underway:
        room.deserted = False
    elif (not here or _half_are_lost(room, silent, wall)) and not match.paused:
        _stop_for(room, silent, wall)
        room.deserted, room.missed = True, frozenset(silent)
    if room.deserted and _has_company(room, here, wall):
        room.change(room.match.resume(room.sender(None, wall)))
        room.deserted = False
    if not room.deserted:
        room.missed = frozenset()
    if not (room.deserted and here):
        room.gathers_until = None


def _half_are_lost(room: LiveRoom, silent: dict[int, int], wall: int) -> bool:
    """By seats, so that a team plays on while any of its phones answers. A reload is no loss."""
    roster = room.match.roster
    manned = {roster.at(number).seat for number, link in room.phones() if not link.is_quiet(wall)}
    return len({roster.at(number).seat for number in silent} - manned) >= len(manned)


def _has_company(room: LiveRoom, here: frozenset[int], wall: int) -> bool:
    """People come back one by one, and the first must not play alone."""
    if not here:
        return False
    if room.gathers_until is None:
        wait_ms = settings.GRACE_MS if room.missed else min(settings.GRACE_MS, RECONNECT_MS)
        room.gathers_until = wall + wait_ms
    phones = [person for person in room.match.roster.people if person.key]
    manned = {person.seat for person in phones if person.number in here}
    awaited = [one for one in phones if one.number in room.missed or not room.missed]
    return wall >= room.gathers_until or all(person.seat in manned for person in awaited)
