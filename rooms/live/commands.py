"""The commands that every room takes. The rest go to its kind."""

from functools import cache
from typing import Any

import msgspec

from games.engine.catalog import GAMES
from games.engine.core import IGNORED, Refused
from rooms import invites
from rooms import protocol as p
from rooms.live import dressing, tokens
from rooms.live.connection import Connection
from rooms.live.room import AnyRoom
from rooms.match.match import Match
from rooms.match.roster import Person

REACTION_GAP_MS = 600


def obey(room: AnyRoom, connection: Connection, command: p.AnyCommand, wall: int) -> None:
    """Carries a command out, or raises Refused and changes nothing."""
    if command.id:
        room.count_once(command.id)
    match connection.screen, command:
        case "phone", p.Return(seat=seat):
            tokens.take_known_seat(room, connection, seat)
        case "phone", p.React(emoji=emoji):
            _react(room, connection, emoji, wall)
        case "host", p.Pause(paused=True):
            room.pause(wall, deserted=False)
        case "host", p.Pause():
            room.resume(wall)
        case "host", p.UseAddress(ip=ip):
            if not invites.choose(ip):
                raise Refused("address_gone")
        case "host", p.UseTunnel(url=url):
            invites.use_tunnel(url)
        case "host", p.SetEvening() | p.SetWifi() | p.SetMusic():
            room.change(room.match.with_evening(dressing.changed(room.match.evening, command)))
        case "stream", _:
            raise Refused("not_allowed")
        case _:
            room.kind.obey(room, connection, command, wall)


def action_of(match: Match, move: p.Move) -> Any:
    try:
        return _decoder(match.game_key).decode(move.action)
    except msgspec.DecodeError as error:
        raise Refused("bad_message") from error


@cache
def _decoder(game: str) -> msgspec.json.Decoder[Any]:
    """Making one takes longer than the move itself."""
    return msgspec.json.Decoder(GAMES[game].action_type)


def person_at(room: AnyRoom, connection: Connection, seat: int | None = None) -> Person:
    """Whose phone this is. It may name no seat but its own."""
    person = room.person_of(connection)
    if person is None or seat not in (None, person.seat):
        raise Refused("not_allowed")
    return person


def _react(room: AnyRoom, connection: Connection, emoji: str, wall: int) -> None:
    person = person_at(room, connection)
    if connection.reacted_at is not None and wall - connection.reacted_at < REACTION_GAP_MS:
        raise Refused(IGNORED)
    connection.reacted_at = wall
    room.outbox.react(person.number, emoji)
