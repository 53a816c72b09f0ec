"""A table's own parts of each screen, which stand around the game's `stage` and `hand`."""

import msgspec

from games.engine.core import Member, Part, Result, Role, View
from rooms.clock import wall_ms
from rooms.live.connection import Link
from rooms.live.room import LiveRoom
from rooms.match.match import Match
from rooms.match.roster import Person
from rooms.quiz.door import known_seats
from rooms.quiz.parts import Paused
from rooms.tables import accounts, groups, next_game, seats, stand_ins
from rooms.tables.slots import (
    Badge,
    Breaks,
    Call,
    Chair,
    Chat,
    Cover,
    Desk,
    Door,
    Entry,
    Latest,
    Lobby,
    Outcome,
    Readiness,
    Stakes,
    Starting,
)

LATEST_LINES = 4


def screen_view(room: LiveRoom, link: Link, role: Role | None) -> View:
    match, person = room.match, room.person_of(link)
    if role is None:
        return {"stage": _door(room, link)} if link.greeted else {}
    arranges = role == "host" or (person is not None and person == seats.owner(room))
    entries = _entries(match, role, person)
    if person is None and groups.shuts_out(match, link):
        entries = tuple(entry for entry in entries if not entry.line.text)
    view: dict[str, Part | None] = {"latest": Latest(entries[:LATEST_LINES])}
    may_rematch = arranges or (person is not None and not person.watching)
    if person and next_game.is_reading(match, person):
        view |= _last_game(match, role, arranges)
    elif match.in_lobby:
        usual = match.game.customs.usual_bot if person and not person.watching else ""
        stakes = _stakes(match, link)
        view["stage"] = _lobby(room, stakes, arranges or bool(usual), owns=arranges)
        if usual:
            view["hand"] = Starting(_free_seats(match), _levels(match), usual)
        else:
            view["hand"] = _readiness(match, person) if person else None
    else:
        view |= match.game.view(match.state, role, Member(leads=not (person and person.stand_in)))
    if result := match.result:
        view["hand"] = _outcome(match, match.id, result, may_rematch, arranges)
    if link.screen != "tv":
        view["chat"] = Chat(entries)
    if person:
        tv_is_open = any(other.screen == "tv" for other in room.links)
        playing = match.underway and not person.watching
        rated = playing and seats.stakes(match) == "rated"
        view["me"] = Badge(
            person.number, person.watching, playing, tv_is_open, _photo(match, person), rated
        )
        group = match.table.group if match.table else None
        view["call"] = Call(group.call_link) if group and group.in_call else None
    if person and not person.watching and stand_ins.applies(match):
        view |= _covering(room, person)
    held = match.paused and not room.deserted
    if role == "host":
        people = match.roster.present
        view["desk"] = Desk(_chairs(room, people), match.underway, held)
    elif room.cannot_save or held:
        view["paused"] = Paused(room.cannot_save)
    return view


def _door(room: LiveRoom, link: Link) -> Door:
    match = room.match
    return Door(
        match.title,
        known_seats(room, link),
        seats.obstacle(match),
        link.parting,
        link.offered_token,
        signed_in_as=link.visitor.names[0] if link.visitor else "",
        shut_out=groups.shuts_out(match, link),
        locked_out=accounts.is_locked_out(room, link),
        has_account=link.account is not None,
        stakes=None if seats.obstacle(match) else _stakes(match, link),
        last_record=_last_record(match) if link.offered_token else "",
    )


def _stakes(match: Match, link: Link) -> Stakes | None:
    """The Mini App has no cookies to sign in with."""
    verdict = seats.stakes(match)
    is_guest = link.screen == "phone" and link.account is None and not link.visitor
    return Stakes(verdict, is_guest) if verdict else None


def _last_record(match: Match) -> str:
    assert match.table
    last = match.table.last_game
    return last.match_id if last and last.recorded else ""


def _last_game(match: Match, role: Role, arranges: bool) -> View:
    state = next_game.last_state(match)
    result = match.game.result(state)
    assert result
    outcome = _outcome(match, _last_record(match), result, True, arranges)
    return {**match.game.view(state, role, Member()), "hand": outcome}


def _outcome(
    match: Match, match_id: str, result: Result, may_rematch: bool, arranges: bool
) -> Outcome:
    called_off = result.void or not result.scores
    return Outcome(match_id, result.winners, called_off, may_rematch, arranges, match.in_lobby)


def _entries(match: Match, role: Role, person: Person | None) -> tuple[Entry, ...]:
    assert match.table
    return tuple(
        Entry(line, own=person is not None and line.seat == person.number)
        for line in reversed(match.table.lines)
        if line.to is None or role in line.to
    )


def _covering(room: LiveRoom, person: Person) -> View:
    match, absent = room.match, stand_ins.coverable(room, wall_ms())
    usual, alone = match.game.customs.stand_in, stand_ins.is_alone(match, person)
    return {
        "cover": Cover(person.stand_in, absent) if person.stand_in or absent else None,
        "breaks": Breaks(person.stand_in, _levels(match), usual, alone),
    }


def _levels(match: Match) -> tuple[str, ...]:
    return tuple(level for level in match.game.bots if not match.game.lacks(level))


def _lobby(room: LiveRoom, stakes: Stakes | None, arranges: bool, *, owns: bool) -> Lobby:
    match = room.match
    assert match.table
    return Lobby(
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


def _chairs(room: LiveRoom, people: list[Person]) -> tuple[Chair, ...]:
    match = room.match
    owner, has_ready_check = seats.owner(room), not match.game.customs.usual_bot
    return tuple(
        Chair(
            one.number,
            ready=has_ready_check and (one.ready or bool(one.bot)),
            bot=one.bot,
            watching=one.watching,
            is_owner=one == owner,
            removable=not one.admin,
            photo=_photo(match, one),
            reading=next_game.is_reading(match, one),
        )
        for one in people
    )


def _photo(match: Match, person: Person) -> str:
    group = match.table.group if match.table else None
    return group.photos.get(person.number, "") if group else ""


def _readiness(match: Match, person: Person) -> Readiness:
    assert match.game.players
    anyone_ready = any(one.ready for one in match.roster.people)
    only_bots = all(one.bot for one in seats.seated(match.roster))
    lacking = max(match.game.players[0] - len(match.roster.seats), 0)
    free = _free_seats(match)
    return Readiness(person.watching, person.ready, anyone_ready, only_bots, lacking, free)


def _free_seats(match: Match) -> int:
    assert match.game.players
    return match.game.players[-1] - len(match.roster.seats)
