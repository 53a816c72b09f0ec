"""A table's own parts of each screen, which stand around the game's `stage` and `hand`."""

import msgspec

from games.engine.core import Member, Part, Result, Role, View
from rooms.clock import wall_ms
from rooms.live.connection import Connection
from rooms.live.tokens import known_seats
from rooms.match.roster import Person
from rooms.match.table import TableMatch
from rooms.screens.parts import Paused
from rooms.tables import door, groups, rematch, scenes, seats, slots, stand_ins
from rooms.tables.room import TableRoom

LATEST_LINES = 4


def screen_view(room: TableRoom, connection: Connection, role: Role | None) -> View:
    match, person = room.match, room.person_of(connection)
    if role is None:
        return {"stage": _door(room, connection)} if connection.greeted else {}
    arranges = role == "host" or (person is not None and person == seats.owner(room))
    entries = _entries(match, role, person)
    if person is None and groups.shuts_out(match, connection):
        entries = tuple(entry for entry in entries if not entry.line.text)
    view: dict[str, Part | None] = {"latest": slots.Latest(entries[:LATEST_LINES])}
    may_rematch = arranges or (person is not None and not person.watching)
    if person and match.is_reading(person):
        view |= _last_game(match, role, arranges)
    elif match.in_lobby:
        usual = match.game.quick_start_level if person and not person.watching else ""
        stakes = _stakes(match, connection)
        view["stage"] = _lobby(room, stakes, arranges or bool(usual), owns=arranges)
        if usual:
            view["hand"] = slots.Starting(_free_seats(match), _levels(match), usual)
        else:
            view["hand"] = _readiness(match, person) if person else None
    else:
        view |= match.game.view(match.state, role, Member(leads=not (person and person.stand_in)))
    if result := match.result:
        view["hand"] = _outcome(match, match.id, result, may_rematch, arranges)
    if role != "host" and not match.in_lobby:
        view["scenes"] = scenes.ready(match)
    if connection.screen != "tv":
        view["chat"] = slots.Chat(entries)
    if person:
        playing = match.underway and not person.watching
        rated = playing and seats.stakes(match) == "rated"
        view["me"] = slots.Me(
            person.number, person.watching, playing, room.tv_is_open, _photo(match, person), rated
        )
        group = match.table.group
        view["call"] = slots.Call(group.call_link) if group and group.in_call else None
    if person and not person.watching and match.uses_stand_ins:
        view |= _stand_in_parts(room, person)
    held = match.paused and not room.deserted
    if role == "host":
        people = match.roster.present
        view["desk"] = slots.Desk(_chairs(room, people), match.underway, held)
    elif room.save_failure or held:
        view["paused"] = Paused(bool(room.save_failure))
    return view


def _door(room: TableRoom, connection: Connection) -> slots.Door:
    match = room.match
    return slots.Door(
        match.title,
        known_seats(room, connection),
        seats.obstacle(match),
        connection.parting,
        connection.offered_token,
        signed_in_as=connection.visitor.names[0] if connection.visitor else "",
        shut_out=groups.shuts_out(match, connection),
        locked_out=door.is_locked_out(room, connection),
        has_account=connection.account is not None,
        stakes=None if seats.obstacle(match) else _stakes(match, connection),
        last_record=_last_record(match) if connection.offered_token else "",
    )


def _stakes(match: TableMatch, connection: Connection) -> slots.Stakes | None:
    """A visitor has no cookies to sign in with."""
    verdict = seats.stakes(match)
    is_known = connection.account is not None or connection.visitor
    return slots.Stakes(verdict, connection.screen == "phone" and not is_known) if verdict else None


def _last_record(match: TableMatch) -> str:
    last = match.table.last_game
    return last.match_id if last and last.recorded else ""


def _last_game(match: TableMatch, role: Role, arranges: bool) -> View:
    state = rematch.last_state(match)
    result = match.game.result(state)
    assert result
    outcome = _outcome(match, _last_record(match), result, True, arranges)
    return {**match.game.view(state, role, Member()), "hand": outcome}


def _outcome(
    match: TableMatch, match_id: str, result: Result, may_rematch: bool, arranges: bool
) -> slots.Outcome:
    called_off, losers = not result.is_recorded, scenes.losers(result)
    return slots.Outcome(
        match_id, result.winners, called_off, may_rematch, arranges, match.in_lobby, losers
    )


def _entries(match: TableMatch, role: Role, person: Person | None) -> tuple[slots.Entry, ...]:
    return tuple(
        slots.Entry(line, own=person is not None and line.seat == person.number)
        for line in reversed(match.table.lines)
        if line.to is None or role in line.to
    )


def _stand_in_parts(room: TableRoom, person: Person) -> View:
    match, absent = room.match, stand_ins.coverable(room, wall_ms())
    usual, alone = match.game.stand_in_level, stand_ins.is_alone(match, person)
    return {
        "cover": slots.Cover(person.stand_in, absent) if person.stand_in or absent else None,
        "breaks": slots.Breaks(person.stand_in, _levels(match), usual, alone),
    }


def _levels(match: TableMatch) -> tuple[str, ...]:
    return tuple(level for level in match.game.bots if not match.game.missing_extra(level))


def _lobby(
    room: TableRoom, stakes: slots.Stakes | None, arranges: bool, *, owns: bool
) -> slots.Lobby:
    match = room.match
    return slots.Lobby(
        match.title,
        match.table.private,
        chairs=_chairs(room, seats.seated(match.roster)),
        watchers=_chairs(room, [one for one in match.roster.present if one.watching]),
        free=_free_seats(match),
        levels=_levels(match),
        options=msgspec.convert(match.table.options, match.game.options_type),
        arranges=arranges,
        owns=owns,
        for_group=match.table.group is not None,
        stakes=stakes,
        last_record=_last_record(match),
    )


def _chairs(room: TableRoom, people: list[Person]) -> tuple[slots.Chair, ...]:
    match = room.match
    owner, has_ready_check = seats.owner(room), not match.game.quick_start_level
    return tuple(
        slots.Chair(
            one.number,
            ready=has_ready_check and (one.ready or bool(one.bot)),
            bot=one.bot,
            watching=one.watching,
            is_owner=one == owner,
            removable=not one.admin,
            photo=_photo(match, one),
            reading=match.is_reading(one),
        )
        for one in people
    )


def _photo(match: TableMatch, person: Person) -> str:
    return match.table.group.photos.get(person.number, "") if match.table.group else ""


def _readiness(match: TableMatch, person: Person) -> slots.Readiness:
    anyone_ready = any(one.ready for one in match.roster.people)
    only_bots = all(one.bot for one in seats.seated(match.roster))
    lacking = max(match.game.players[0] - len(match.roster.seats), 0)
    free = _free_seats(match)
    return slots.Readiness(person.watching, person.ready, anyone_ready, only_bots, lacking, free)


def _free_seats(match: TableMatch) -> int:
    return match.game.players[-1] - len(match.roster.seats)
