"""What a quiz does about people who stay away."""

from django.conf import settings

from rooms.quiz import teams
from rooms.quiz.room import QuizRoom

# With no host the deadlines do not wait for a captain. This is long enough for a reload.
UNHOSTED_GRACE_MS = 5000
# Phones whose sockets closed together are back within a few seconds of each other.
RECONNECT_MS = 10_000
# Whoever has been silent for longer is no longer a sign that the network is down.
JUST_LOST_MS = 30_000


def follow(room: QuizRoom, wall: int) -> None:
    if not room.match.hosted:
        _wait_for_company(room, wall)
    if room.match.roster.teams or room.memory.away_since:
        _pass_captaincies(room, room.online(), wall)


def before_deadlines(room: QuizRoom, wall: int) -> None:
    if room.match.hosted:
        _stop_timer_if_all_are_lost(room, wall)
    elif not room.in_touch(wall) or _silent(room, wall):
        follow(room, wall)


def due_at(room: QuizRoom, wall: int) -> int | None:
    """When the next grace runs out. A captain's that has run out waits for a teammate."""
    ends = [since + _captains_grace_ms(room) for since in room.memory.away_since.values()]
    if room.memory.gathers_until is not None:
        ends.append(room.memory.gathers_until)
    if room.match.underway and not room.match.hosted:
        ends += [phone.quiet_at for _person, phone in room.phones()]
    return min((end for end in ends if end > wall), default=None)


def _captains_grace_ms(room: QuizRoom) -> int:
    hurried = room.match.running and not room.match.hosted
    return min(settings.GRACE_MS, UNHOSTED_GRACE_MS) if hurried else settings.GRACE_MS


def _pass_captaincies(room: QuizRoom, online: frozenset[int], wall: int) -> None:
    away_since = {}
    for team in room.match.roster.teams:
        if team.captain is None or team.captain in online:
            continue
        since = away_since[team.captain] = room.memory.away_since.get(team.captain, wall)
        roster = room.match.roster
        heirs = (one for one in roster.members(team.seat) if one.number in online and not one.waits)
        heir = next(heirs, None)
        if heir and wall - since >= _captains_grace_ms(room):
            room.change(room.match.with_roster(teams.appoint(roster, heir.number)))
    room.memory.away_since = away_since


def _silent(room: QuizRoom, wall: int) -> dict[int, int]:
    """Who has just been lost, and when. Wi-Fi leaves their sockets open, a tunnel closes them."""
    here, stopped_at = room.in_touch(wall), room.memory.stopped_for_phones_at
    return {
        person.number: phone.heard_at
        for person, phone in room.phones()
        if person.number not in here and phone.is_quiet(wall)
        if person.number in room.online() or wall < phone.quiet_at + JUST_LOST_MS
        if stopped_at is None or phone.heard_at >= stopped_at
    }


def _stop_for(room: QuizRoom, silent: dict[int, int], wall: int) -> None:
    last_heard_at = max(silent.values(), default=min(room.heard_at(), wall))
    room.pause(last_heard_at, deserted=not room.match.hosted)
    room.memory.stopped_for_phones_at = wall


def _stop_timer_if_all_are_lost(room: QuizRoom, wall: int) -> None:
    """Only once: a host who then presses Resume goes on without the phones."""
    due_at = room.match.due_at()
    if due_at is None or wall < due_at:
        return
    all_need_phones = all(one.has_phone or one.bot for one in room.match.roster.people)
    if all_need_phones and not room.in_touch(wall) and (silent := _silent(room, wall)):
        _stop_for(room, silent, wall)


def _wait_for_company(room: QuizRoom, wall: int) -> None:
    """A game with no host stands still when nobody is there, or half the seats fall silent.

    Not only when all do: a tab on the server's own computer outlives any Wi-Fi.
    """
    match, here, silent = room.match, room.in_touch(wall), _silent(room, wall)
    if room.save_failure:
        return
    if match.running and (not here or _half_are_lost(room, silent, wall)):
        _stop_for(room, silent, wall)
        room.memory.missed = frozenset(silent)
    if room.deserted and _has_company(room, here, wall):
        room.resume(wall)
    if not room.deserted:
        room.memory.missed = frozenset()
    if not (room.deserted and here):
        room.memory.gathers_until = None


def _half_are_lost(room: QuizRoom, silent: dict[int, int], wall: int) -> bool:
    """By seats, so that a team plays on while any of its phones answers. A reload is no loss."""
    manned = {person.seat for person, phone in room.phones() if not phone.is_quiet(wall)}
    return len({room.match.roster.at(number).seat for number in silent} - manned) >= len(manned)


def _has_company(room: QuizRoom, here: frozenset[int], wall: int) -> bool:
    """People come back one by one, and the first must not play alone."""
    if not here:
        return False
    if room.memory.gathers_until is None:
        wait_ms = settings.GRACE_MS if room.memory.missed else min(settings.GRACE_MS, RECONNECT_MS)
        room.memory.gathers_until = wall + wait_ms
    phones = room.match.roster.with_phones
    manned = {person.seat for person in phones if person.number in here}
    awaited = [one for one in phones if one.number in room.memory.missed or not room.memory.missed]
    return wall >= room.memory.gathers_until or all(person.seat in manned for person in awaited)
