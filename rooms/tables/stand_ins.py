"""Some games go on without a player: a bot covers their seat until they take it back."""

from games.engine.core import IGNORED, EndedEarly, Refused, Seat
from rooms.match.roster import Person
from rooms.match.table import TableMatch
from rooms.tables import log
from rooms.tables.room import TableRoom

OFFLINE_MS = 20_000


def coverable(room: TableRoom, wall: int) -> tuple[Seat, ...]:
    """The seats whose owners have been offline for long enough."""
    if not room.match.uses_stand_ins:
        return ()
    online = room.online()
    return tuple(
        one.seat
        for one in room.match.roster.present
        if not (one.watching or one.stand_in or one.number in online)
        and wall - room.memory.away_since.get(one.number, wall) >= OFFLINE_MS
    )


def is_alone(match: TableMatch, person: Person) -> bool:
    """Whether bots have the other seats for good."""
    return [one for one in match.roster.present if not (one.watching or one.bot)] == [person]


def cover(room: TableRoom, asker: Person, seat: Seat | None, level: str, wall: int) -> None:
    match = room.match
    _check_playing(match, asker)
    level = level or match.game.stand_in_level
    if level not in match.game.bots:
        raise Refused("bad_message")
    person = asker if seat is None else match.roster.at(seat)
    if person.stand_in:
        raise Refused(IGNORED)
    if person != asker and person.seat not in coverable(room, wall):
        raise Refused("not_absent")
    match = match.with_roster(match.roster.alter(person.number, stand_in=level))
    room.change(log.with_news(match, "stepped_away" if person == asker else "covered", person))


def take_back(room: TableRoom, person: Person) -> None:
    match = room.match
    _check_playing(match, person)
    if not person.stand_in:
        raise Refused(IGNORED)
    match = match.with_roster(match.roster.alter(person.number, stand_in=""))
    room.change(log.with_news(match, "came_back", person))


def end_early(room: TableRoom, person: Person, wall: int) -> None:
    _check_playing(room.match, person)
    if not is_alone(room.match, person):
        raise Refused("not_alone")
    room.play(EndedEarly(), room.sender(None, wall))


def give_up(room: TableRoom, person: Person, wall: int) -> None:
    """For one who leaves: a bot takes the seat, unless only bots would be left."""
    match = room.match
    if is_alone(match, person):
        end_early(room, person, wall)
    elif not person.bot:
        level = person.stand_in or match.game.stand_in_level
        room.change(match.with_roster(match.roster.alter(person.number, stand_in=level)))


def _check_playing(match: TableMatch, person: Person) -> None:
    if not match.uses_stand_ins:
        raise Refused("not_now")
    if person.watching:
        raise Refused("watching")
