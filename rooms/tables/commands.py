"""What each command does at a table, and who may give it."""

import msgspec
from django.utils import translation

from games.engine.core import IGNORED, CallOff, Refused, Role
from history import names
from rooms import protocol as p
from rooms.live.commands import action_of, person_at
from rooms.live.connection import Connection
from rooms.match.roster import Person
from rooms.tables import door, groups, log, rematch, seats, stand_ins
from rooms.tables.room import TableRoom

CHAT_GAP_MS = 500

OwnersCommand = p.AddBot | p.Remove | p.SetOptions | p.PlayNext


def obey(room: TableRoom, connection: Connection, command: p.AnyCommand, wall: int) -> None:
    person = room.person_of(connection)
    if isinstance(command, p.Move):
        _move(room, connection, command, wall)
    elif isinstance(command, p.EndGame) and connection.screen == "host":
        room.play(CallOff(), room.sender("host", wall))
    elif connection.screen == "phone" and isinstance(command, p.Hello):
        door.greet(room, connection, command)
    elif connection.screen == "phone" and isinstance(command, p.Join):
        door.join(room, connection, command)
    elif isinstance(command, p.GroupSays | p.GroupCall) and connection.screen == "host":
        groups.hear(room, command)
    elif isinstance(command, OwnersCommand) and connection.screen == "host":
        _arrange(room, connection, command, wall)
    elif isinstance(command, p.PlayNext) and person:
        _play_next(room, person, command, wall)
    elif isinstance(command, OwnersCommand) and person:
        _check_right(room, person, command)
        _arrange(room, connection, command, wall)
    elif isinstance(command, p.TableCommand) and person:
        _obey_guest(room, connection, person, command, wall)
    else:
        raise Refused("not_allowed")


def _move(room: TableRoom, connection: Connection, move: p.Move, wall: int) -> None:
    match, is_admin = room.match, connection.screen == "host" and move.seat is None
    person = None if is_admin else person_at(room, connection, move.seat)
    if person and person.watching:
        raise Refused("watching")
    action = action_of(match, move)
    if match.paused:
        raise Refused("paused")
    if person and person.stand_in and action != match.game.continue_move:
        raise Refused("stepped_away")
    if move.scene != match.scene and not match.game.outlives_scene(action):
        raise Refused("stale")
    role: Role = person.seat if person else "host"
    room.play(action, room.sender(role, wall, connection.round_trips.typical_ms))


def _obey_guest(
    room: TableRoom, connection: Connection, person: Person, command: p.TableCommand, wall: int
) -> None:
    match command:
        case p.Sit():
            room.change((seats.sit if command.seated else seats.stand)(room.match, person))
        case p.Ready():
            room.change(seats.answer(room.match, person, command.ready))
        case p.Start():
            _start(room, connection, person, command.fill, wall)
        case p.Cover():
            stand_ins.cover(room, person, command.seat, command.level, wall)
        case p.TakeBack():
            stand_ins.take_back(room, person)
        case p.EndEarly():
            stand_ins.end_early(room, person, wall)
        case p.Leave():
            seats.leave(room, person, "left", wall)
        case p.Say():
            text = _tidy_words(command.text, room.match.game.chat_length)
            if connection.spoke_at is not None and wall - connection.spoke_at < CHAT_GAP_MS:
                raise Refused("chat_too_fast")
            connection.spoke_at = wall
            room.change(log.with_words(room.match, person, text))
    if isinstance(command, p.Sit | p.Ready):
        rematch.stop_reading(room, person)


def _play_next(room: TableRoom, person: Person, command: p.PlayNext, wall: int) -> None:
    """The first to ask opens the lobby, and each of the others follows in their own time."""
    if not (command.game == room.match.game_key and room.match.is_reading(person)):
        _check_right(room, person, command)
        rematch.move_on(room, command.game, wall)
    rematch.stop_reading(room, person)


def _start(room: TableRoom, connection: Connection, person: Person, fill: str, wall: int) -> None:
    match = room.match
    seats.check_lobby(match)
    if person.watching:
        raise Refused("watching")
    if not match.game.quick_start_level:
        raise Refused("not_allowed")
    if fill:
        with translation.override(connection.language):
            match = seats.filled(match, fill)
    if not seats.obstacle(match):
        raise Refused("seats_free")
    room.change(*seats.deal(match, room.sender(None, wall)))


def _tidy_words(typed: str, longest: int) -> str:
    text = names.clean(typed)
    if not text:
        raise Refused(IGNORED)
    if len(text) > longest:
        raise Refused("chat_too_long")
    return text


def _check_right(room: TableRoom, person: Person, command: OwnersCommand) -> None:
    match = room.match
    is_rematch = isinstance(command, p.PlayNext) and command.game == match.game_key
    sets_up = isinstance(command, p.AddBot | p.SetOptions) or (
        isinstance(command, p.Remove) and match.roster.at(command.seat).bot
    )
    is_any_players = is_rematch or (sets_up and match.game.quick_start_level)
    if person != seats.owner(room) and (person.watching or not is_any_players):
        raise Refused("owner_only")
    # The owner plays too, and could win by showing a rival the door.
    if isinstance(command, p.Remove) and not match.roster.at(command.seat).watching:
        seats.check_lobby(match)


def _arrange(room: TableRoom, connection: Connection, command: OwnersCommand, wall: int) -> None:
    match = room.match
    match command:
        case p.AddBot():
            with translation.override(connection.language):
                room.change(seats.add_bot(match, command.level))
        case p.Remove():
            person = match.roster.at(command.seat)
            if person.admin:
                raise Refused("is_admin")
            if person.gone:
                raise Refused("no_such_player")
            seats.leave(room, person, "removed", wall)
        case p.SetOptions():
            _set_options(room, command.options)
        case p.PlayNext():
            rematch.move_on(room, command.game, wall)


def _set_options(room: TableRoom, written: msgspec.Raw) -> None:
    match = room.match
    seats.check_lobby(match)
    try:
        options = msgspec.json.decode(written, type=match.game.options_type)
    except msgspec.DecodeError as error:
        raise Refused("bad_message") from error
    match = log.with_news(match.with_table(options=msgspec.to_builtins(options)), "new_rules")
    room.change(match.with_roster(seats.unready(match.roster)))
