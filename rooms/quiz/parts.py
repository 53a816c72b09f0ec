"""A quiz room's own parts of each screen, which stand around the game's view."""

from typing import get_args

from games.engine.core import WHOLE_SEAT, Cue, Part, Role, Seat, View
from rooms.live.connection import Connection
from rooms.live.tokens import known_seats
from rooms.match.roster import Person
from rooms.protocol import LOOKS, MediaState
from rooms.quiz import evening_parts, teams
from rooms.quiz.door import requests_for
from rooms.quiz.room import QuizRoom
from rooms.screens.parts import Paused, RoomPart

# Among more, it is quicker to type one's name than to find it.
MOST_VACANT = 40
# A phone's picture of the TV has no room for these.
ONLY_ON_A_TV = ("mood", "spotlight")


class Door(RoomPart, frozen=True):
    """What a phone without a seat sees. `known` are its browser's seats in other tabs.

    `vacant` are the players of a paused game who have not come back yet.
    """

    known: tuple[Seat, ...]
    asks_for: Seat | None
    turned_away: bool
    lost_seat: bool
    locked: bool
    teams: tuple[Seat, ...]
    vacant: tuple[int, ...]


class Reroll(RoomPart, frozen=True):
    name: str
    look: int
    next_look: int


class Own(RoomPart, frozen=True):
    """What a player may change about themselves. `teams` are those they may still pick."""

    has_tv: bool
    seat: Seat | None
    teams: tuple[Seat, ...]
    reroll: Reroll | None


class StepIn(RoomPart, frozen=True):
    """For a member whose captain is offline."""

    captain: int
    number: int


class Company(RoomPart, frozen=True):
    """The host's ways to seat people: teams, players without phones, bots."""

    in_lobby: bool
    teams: tuple[Seat, ...]
    levels: tuple[str, ...]
    sought: str


class Search(RoomPart, frozen=True):
    """The game's list of `players`, narrowed to the names that the host is looking for."""

    players: Part
    sought: str


class Hotkeys(RoomPart, frozen=True):
    keys: tuple[str, ...]


class Guide(RoomPart, frozen=True):
    steps: Part


class Toolbar(RoomPart, frozen=True):
    in_lobby: bool
    guide_shown: bool
    underway: bool
    paused: bool
    undo_point: int | None
    undo_label: Cue | None


class Knock(RoomPart, frozen=True):
    request: int
    seat: Seat


class Knocks(RoomPart, frozen=True):
    knocks: tuple[Knock, ...]


class Entrance(RoomPart, frozen=True):
    locked: bool
    confirm_returns: bool
    tv_is_open: bool


class Preload(RoomPart, frozen=True):
    addresses: tuple[str, ...]


class MediaStatus(RoomPart, frozen=True):
    state: MediaState
    on_tv: bool
    fetched: int
    to_fetch: int


def screen_view(room: QuizRoom, connection: Connection, role: Role | None) -> View:
    match = room.match
    if role is None:
        return {"stage": _door(room, connection)} if connection.greeted else {}
    person = room.person_of(connection)
    member = match.roster.member_of(person) if person else WHOLE_SEAT
    view = {**match.game.view(match.state, role, member), "paused": _paused(room, connection)}
    if person:
        picking = _teams(room) if match.in_lobby else ()
        reroll = _reroll(person) if match.in_lobby else None
        view["own"] = Own(person.has_tv, person.seat if picking else None, picking, reroll)
        view["step_in"] = _step_in(room, person)
    if person or role == "host":
        view["knocks"] = _knocks(room, connection)
    if connection.is_hosts and match.hosted:
        keys = tuple(one.hotkey for one in match.roster.people if one.hotkey)
        view["keys"] = Hotkeys(keys) if keys else None
    if room.memory.guide_shown and connection.screen != "phone":
        view["stage"] = Guide(match.game.guide(match.state))
    elif connection.screen == "tv" and match.in_lobby and (greeting := view["stage"]):
        view["stage"] = evening_parts.opening(room, connection, greeting)
    if role == "host":
        view |= {**_host_parts(room, connection), "media": _media_status(room, connection)}
        if connection.sought and (players := view.get("players")):
            view["players"] = Search(players, connection.sought)
    elif connection.may_preload:
        view["preload"] = Preload(match.game.preload(match.state))
    return view


def tv_view(room: QuizRoom) -> View:
    """The TV's parts, for a player who cannot see it."""
    match = room.match
    if match.in_lobby:
        return {"stage": Guide(match.game.guide(match.state))} if room.memory.guide_shown else {}
    view = match.game.view(match.state, "tv", WHOLE_SEAT)
    return {slot: part for slot, part in view.items() if slot not in ONLY_ON_A_TV}


def _paused(room: QuizRoom, connection: Connection) -> Part | None:
    if not (room.match.paused or room.save_failure):
        return None
    until = None if room.save_failure else evening_parts.counted_until(room)
    if until is not None:
        return evening_parts.Intermission(until)
    return Paused(
        bool(room.save_failure),
        deserted=room.deserted and not (room.match.hosted or room.online()),
        gathering=room.memory.gathers_until is not None,
        missing=() if connection.screen == "phone" else _vacant(room),
        cause=room.save_failure if connection.screen == "host" else "",
    )


def _reroll(person: Person) -> Reroll | None:
    """A team has one face for all its members."""
    if person.seat != person.number:
        return None
    return Reroll(person.name, person.look, (person.look + 1) % LOOKS)


def _teams(room: QuizRoom) -> tuple[Seat, ...]:
    return tuple(team.seat for team in teams.open_to_join(room.match))


def _vacant(room: QuizRoom) -> tuple[int, ...]:
    if not room.match.paused:
        return ()
    online = room.online()
    return tuple(one.number for one in room.match.roster.with_phones if one.number not in online)


def _door(room: QuizRoom, connection: Connection) -> Door:
    vacant = _vacant(room)
    return Door(
        known=known_seats(room, connection),
        asks_for=connection.asks_for,
        turned_away=connection.turned_away,
        lost_seat=bool(connection.digest),
        locked=room.match.roster.locked,
        teams=_teams(room),
        vacant=vacant if len(vacant) <= MOST_VACANT else (),
    )


def _knocks(room: QuizRoom, judge: Connection) -> Knocks | None:
    asking = requests_for(room, judge) if room.memory.asking else ()
    knocks = tuple(Knock(one.number, one.asks_for) for one in asking if one.asks_for is not None)
    return Knocks(knocks) if knocks else None


def _step_in(room: QuizRoom, person: Person) -> StepIn | None:
    away = room.memory.away_since
    team = room.match.roster.team_at(person.seat) if away else None
    if team is None or team.captain is None or team.captain not in away or person.waits:
        return None
    return StepIn(team.captain, person.number)


def _host_parts(room: QuizRoom, host: Connection) -> View:
    match = room.match
    point = match.undo_points[-1] if match.undo_points else None
    return {
        "toolbar": Toolbar(
            in_lobby=match.in_lobby,
            guide_shown=room.memory.guide_shown,
            underway=match.underway,
            paused=match.paused,
            undo_point=point.revision if point else None,
            undo_label=point.label if point else None,
        ),
        "company": Company(
            in_lobby=match.in_lobby,
            teams=_teams(room),
            levels=() if match.hosted else tuple(match.game.bots),
            sought=host.sought,
        ),
        "entrance": Entrance(match.roster.locked, match.roster.confirm_returns, room.tv_is_open),
        "dressing": evening_parts.dressing(room),
    }


def _media_status(room: QuizRoom, host: Connection) -> MediaStatus:
    """The worst that the host's own TVs report; failing those any TV, or else the host."""
    tvs = [one for one in room.connections if one.screen == "tv"]
    reports = [one.media for one in [tv for tv in tvs if tv.may_preload] or tvs or [host]]
    state = min((report.state for report in reports), key=get_args(MediaState).index)
    preloading = max(reports, key=lambda report: report.to_fetch)
    return MediaStatus(state, bool(tvs), preloading.fetched, preloading.to_fetch)
