"""The host's own evening on the screens: the TV's opening, an interval, and a stream's scores."""

from itertools import islice

from games.engine.core import Part, Seat, View
from rooms.invites.wifi import joining_text
from rooms.live.connection import Connection
from rooms.match.evening import Evening
from rooms.quiz.room import QuizRoom
from rooms.screens.parts import RoomPart

STREAMED_ROWS = 10


class Opening(RoomPart, frozen=True):
    """The TV's lobby, around the game's `greeting`. The game `starts_at` this wall time."""

    greeting: Part
    starts_at: int | None
    wifi_name: str = ""
    wifi_code: str = ""


class Intermission(RoomPart, frozen=True):
    """A pause that is counted down `until` this wall time."""

    until: int


class Dressing(RoomPart, frozen=True):
    """The host's settings. A `stray_tv` was opened without the host's own link."""

    evening: Evening
    stray_tv: bool
    may_count_down: bool
    in_lobby: bool
    until: int | None


class Leader(RoomPart, frozen=True):
    place: int
    seat: Seat
    score: int


class Leaders(RoomPart, frozen=True):
    rows: tuple[Leader, ...]
    more: int


def opening(room: QuizRoom, tv: Connection, greeting: Part) -> Opening:
    """The Wi-Fi's QR code holds its password, and whoever has the room's code can open a TV."""
    evening, until = room.match.evening, counted_until(room)
    is_trusted = tv.is_hosts or evening.wifi_on_any_tv
    if evening.wifi and is_trusted and not (evening.code_hidden or room.match.roster.locked):
        wifi = evening.wifi
        return Opening(greeting, until, wifi.name, joining_text(wifi.name, wifi.password))
    return Opening(greeting, until)


def counted_until(room: QuizRoom) -> int | None:
    return room.memory.interval.until if room.memory.interval else None


def dressing(room: QuizRoom) -> Dressing:
    match = room.match
    return Dressing(
        match.evening,
        stray_tv=any(one.screen == "tv" and not one.is_hosts for one in room.connections),
        may_count_down=match.result is None,
        in_lobby=match.in_lobby,
        until=counted_until(room),
    )


def stream_view(room: QuizRoom) -> View:
    game, state = room.match.game, room.match.state
    scores, places = game.scores(state), game.places(state)
    best = islice(places.items(), STREAMED_ROWS)
    rows = tuple(Leader(place, seat, scores[seat]) for seat, place in best)
    return {"scores": Leaders(rows, more=len(places) - len(rows))}
