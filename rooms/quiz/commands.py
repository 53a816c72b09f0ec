"""What each command does in a quiz's room, and who may give it."""

from typing import assert_never

from django.utils import translation
from msgspec.structs import replace

from games.engine.core import IGNORED, WHOLE_SEAT, Member, Refused, Role
from history import names
from rooms import protocol as p
from rooms.live import next_table
from rooms.live.commands import action_of, person_at
from rooms.live.connection import Connection
from rooms.match.table import LastGame, Table, TableMatch, any_title
from rooms.quiz import door, listening, seating, teams
from rooms.quiz.room import Interval, QuizRoom


def obey(room: QuizRoom, connection: Connection, command: p.AnyCommand, wall: int) -> None:
    screen = connection.screen
    if isinstance(command, p.Move):
        _move(room, connection, command, wall)
    elif isinstance(command, p.MediaReport) and screen != "phone":
        connection.media = command
    elif isinstance(command, p.BeatReport):
        listening.note(room, connection, command)
    elif isinstance(command, p.Find) and screen == "host":
        connection.sought = names.key(command.text)
    elif isinstance(command, p.Admit):
        door.admit(room, connection, command.request, command.allow)
    elif isinstance(command, p.MakeCaptain) and screen == "phone":
        seating.take_captaincy(room, person_at(room, connection), command.seat)
    elif isinstance(command, p.HostCommand) and screen == "host":
        with translation.override(connection.language):
            _obey_host(room, command, wall)
    elif isinstance(command, p.SeatingCommand) and screen == "host":
        with translation.override(connection.language):
            seating.obey(room, command, wall)
    elif isinstance(command, p.KeyDown) and connection.is_hosts and room.match.hosted:
        _press_key(room, connection, command, wall)
    elif isinstance(command, p.GuestCommand) and screen == "phone":
        _obey_guest(room, connection, command, wall)
    else:
        raise Refused("not_allowed")


def _move(room: QuizRoom, connection: Connection, move: p.Move, wall: int) -> None:
    match, drafts = room.match, room.memory.typed_at
    role, member = _mover(room, connection, move)
    action = action_of(match, move)
    is_draft = match.game.is_draft(action)
    if match.paused and not (is_draft or (role == "host" and match.game.suits_a_pause(action))):
        raise Refused("paused")
    if match.in_lobby and connection.screen == "phone" and not match.hosted:
        teams.check_all_manned(match.roster)
    needs_no_scene = match.game.outlives_scene(action) or (is_draft and move.scene == p.NO_SCENE)
    if move.scene != match.scene and not needs_no_scene:
        raise Refused("stale")
    typed_at = wall if move.typed_at is None else min(move.typed_at, wall)
    if is_draft and typed_at < drafts.get(role, typed_at):
        raise Refused("overtaken")
    room.play(action, room.sender(role, wall, connection.round_trips.typical_ms, member))
    if is_draft:
        drafts[role] = typed_at
    room.outbox.note_move(role, typist=connection if is_draft else None)


def _mover(room: QuizRoom, connection: Connection, move: p.Move) -> tuple[Role, Member]:
    if connection.screen == "host":
        # With no host, whoever opened the room is a rival like any other.
        if move.seat is not None and not room.match.hosted:
            raise Refused("not_allowed")
        return "host" if move.seat is None else move.seat, WHOLE_SEAT
    person = person_at(room, connection, move.seat)
    if person.waits:
        raise Refused("next_question")
    return person.seat, room.match.roster.member_of(person)


def _press_key(room: QuizRoom, connection: Connection, down: p.KeyDown, wall: int) -> None:
    match = room.match
    person = next((one for one in match.roster.people if one.hotkey == down.key), None)
    action = match.game.key_move(match.state, down.at)
    if not (down.key and person and action) or match.paused or person.waits:
        raise Refused(IGNORED)
    member = match.roster.member_of(person)
    room.play(action, room.sender(person.seat, wall, connection.round_trips.typical_ms, member))


def _obey_guest(room: QuizRoom, connection: Connection, command: p.GuestCommand, wall: int) -> None:
    match command:
        case p.Hello():
            door.greet(room, connection, command)
        case p.Join():
            door.join(room, connection, command, wall)
        case p.PickTeam():
            seating.pick_team(room, person_at(room, connection).number, command.team, wall)
        case p.SetTv():
            roster = room.match.roster.alter(
                person_at(room, connection).number, has_tv=command.has_tv
            )
            room.change(room.match.with_roster(roster))
        case p.SetLook():
            roster = room.match.roster.alter(person_at(room, connection).number, look=command.look)
            if not room.match.in_lobby:
                raise Refused("not_now")
            room.change(room.match.with_roster(roster))
        case _:
            assert_never(command)


def _obey_host(room: QuizRoom, command: p.HostCommand, wall: int) -> None:
    match, roster = room.match, room.match.roster
    match command:
        case p.Undo():
            if not match.undo_points or match.undo_points[-1].revision != command.point:
                raise Refused("stale")
            room.change(match.undo(room.sender("host", wall)))
        case p.EndGame():
            room.play(match.game.end_move, room.sender("host", wall))
        case p.SetDoor():
            stops_asking = roster.confirm_returns and not command.confirm_returns
            if stops_asking and match.underway and not match.hosted:
                raise Refused("not_now")
            roster = replace(roster, locked=command.locked, confirm_returns=command.confirm_returns)
            room.change(match.with_roster(roster))
        case p.ShowGuide():
            if not match.in_lobby:
                raise Refused("not_now")
            room.memory.guide_shown = command.shown
        case p.CallInterval():
            _call_interval(room, command.minutes, wall)
        case p.PlayNext():
            _move_to_table(room, command.game, wall)
        case _:
            assert_never(command)


def _call_interval(room: QuizRoom, minutes: int, wall: int) -> None:
    in_lobby = room.match.in_lobby
    if minutes and not in_lobby:
        room.pause(wall, deserted=False)
    room.memory.interval = Interval(wall + minutes * 60_000, in_lobby) if minutes else None


def _move_to_table(room: QuizRoom, game: str, wall: int) -> None:
    next_table.check(room, game)
    quiz, result = room.match, room.match.result
    last_game = LastGame(quiz.id, result.is_recorded) if result else None
    # A quiz was never on the list of tables, and its guests expect no strangers.
    table = Table(private=True, last_game=last_game)
    # A quiz hands its seats over by name, whoever's account they were at a table before it.
    people = quiz.roster.with_people(replace(one, account=None) for one in quiz.roster.people)
    match = TableMatch.empty(game, any_title(), table)
    next_table.move_to(room, match, people.all_admitted(), wall)
