"""Who sits at a table, who watches, and the ready check that starts its game."""

import secrets
from random import Random
from typing import Any, Literal

import msgspec
from django.conf import settings
from msgspec.structs import replace

from games.engine.core import IGNORED, Dealt, Left, Refused, Step
from history.entries import Contestant
from history.game_pages.hooks import hooks_of
from rooms.clock import calendar_ms
from rooms.match.match import Sender
from rooms.match.roster import Person, Roster, digest_of
from rooms.match.table import TableMatch
from rooms.tables import log, stand_ins
from rooms.tables.room import TableRoom

Parting = Literal["left", "removed", "timed_out"]


def owner(room: TableRoom) -> Person | None:
    """Whoever has been here longest, unless they have gone from the last game's result."""
    match, online = room.match, room.online()
    people = match.roster.with_phones
    present = (one for one in people if one.number in online or not match.is_reading(one))
    return next(present, None)


def seated(roster: Roster) -> list[Person]:
    return [person for person in roster.people if not person.watching]


def players(roster: Roster) -> list[Person]:
    """The people who have a seat and can come back to it."""
    return [person for person in seated(roster) if person.has_phone]


def contestants(roster: Roster) -> list[Contestant]:
    return [Contestant(one.name, one.account, one.bot) for one in seated(roster)]


def stakes(match: TableMatch) -> str:
    """`rated`, `open` while that depends on who sits down, or else why it is unrated.

    Empty for a game that has no rating.
    """
    return hooks_of(match.game_key).stakes(contestants(match.roster))


def obstacle(match: TableMatch) -> str:
    """Why nobody can sit down now, if so."""
    if not match.in_lobby:
        return "game_dealt"
    return "table_full" if len(match.roster.seats) >= match.game.players[-1] else ""


def welcome(
    match: TableMatch, name: str, *, watching: bool, admin: bool, account: int | None = None
) -> tuple[TableMatch, str]:
    """The table with this person at it, and their token."""
    if len(match.roster.people) >= settings.MAX_PHONES:
        raise Refused("room_crowded")
    token = secrets.token_urlsafe(18)
    traits = {"watching": True, "admin": admin, "account": account, "token_at": calendar_ms()}
    match = match.with_roster(match.roster.add(name, digest_of(token), None, **traits))
    person = match.roster.people[-1]
    return log.with_news(match, "watches", person) if watching else sit(match, person), token


def sit(match: TableMatch, person: Person) -> TableMatch:
    if not person.watching:
        raise Refused(IGNORED)
    check_lobby(match)
    if obstacle(match):
        raise Refused("table_full")
    match = match.with_roster(match.roster.alter(person.number, watching=False))
    return log.with_news(match, "sat_down", person)


def stand(match: TableMatch, person: Person) -> TableMatch:
    check_lobby(match)
    if person.watching:
        raise Refused(IGNORED)
    roster = unready(match.roster.alter(person.number, watching=True))
    return log.with_news(match.with_roster(roster), "watches", person)


def add_bot(match: TableMatch, level: str) -> TableMatch:
    if level not in match.game.bots:
        raise Refused("not_allowed")
    if match.game.missing_extra(level):
        raise Refused("bot_not_installed")
    name = match.roster.free_bot_name()
    match = match.with_roster(match.roster.add(name, "", bot=level, watching=True))
    return sit(match, match.roster.people[-1])


def filled(match: TableMatch, level: str) -> TableMatch:
    while not obstacle(match):
        match = add_bot(match, level)
    return match


def answer(match: TableMatch, person: Person, ready: bool) -> TableMatch:
    """One refusal calls the start off for everyone."""
    check_lobby(match)
    if person.watching:
        raise Refused("watching")
    if ready:
        return match.with_roster(match.roster.alter(person.number, ready=True))
    if not any(one.ready for one in match.roster.people):
        raise Refused(IGNORED)
    return log.with_news(match.with_roster(unready(match.roster)), "declined", person)


def unready(roster: Roster) -> Roster:
    return roster.with_people(replace(person, ready=False) for person in roster.people)


def check_lobby(match: TableMatch) -> None:
    if not match.in_lobby:
        raise Refused("game_dealt")


def deal_when_ready(room: TableRoom, wall: int) -> None:
    match = room.match
    people = [person for person in seated(match.roster) if not person.bot]
    online = room.online()
    all_ready = people and all(one.ready and one.number in online for one in people)
    if match.in_lobby and all_ready and len(match.roster.seats) in match.game.players:
        room.change(*deal(match, room.sender(None, wall)))


def deal(match: TableMatch, sender: Sender) -> tuple[TableMatch, Step[Any]]:
    options = msgspec.convert(match.table.options, match.game.options_type)
    state = match.game.start(options, match.roster.seats, Random(match.seed))
    roster = unready(match.roster.with_people(match.roster.present))
    table = replace(match.table, last_game=None)
    match = replace(match, state=state, roster=roster, table=table, scene=match.scene + 1)
    return match.play(Dealt(), sender)


def leave(room: TableRoom, person: Person, how: Parting, wall: int) -> None:
    """Someone who has been dealt in keeps their name in the roster, for the result."""
    match = log.with_news(room.match, how, person)
    if match.in_lobby or person.watching:
        roster = _without_place(match, person)
        room.change(match.with_roster(roster if person.watching else unready(roster)))
    elif match.game.stand_in_level:
        room.change(match)
        if match.underway:
            stand_ins.give_up(room, person, wall)
        room.change(_without(room.match, person))
    else:
        room.change(*_without(match, person).play(Left(person.seat), room.sender(None, wall)))
    for connection in room.connections:
        if person.has_phone and connection.digest == person.digest:
            connection.parting = how


def _without_place(match: TableMatch, person: Person) -> Roster:
    """The last game's result, which someone may still be looking at, needs their name."""
    if match.table.last_game and person.number in match.table.last_game.seats:
        return match.roster.alter(person.number, digest="", gone=True, watching=True)
    return match.roster.remove(person.number)


def _without(match: TableMatch, person: Person) -> TableMatch:
    return match.with_roster(match.roster.alter(person.number, digest="", gone=True))
