"""The room's own parts of each screen, which stand around the game's view."""

from typing import get_args

from games.engine.core import Cue, Part, Role, Seat, View
from rooms.door import known_seats
from rooms.links import Link
from rooms.live import LiveRoom
from rooms.protocol import MediaState


class RoomPart(Part, frozen=True):
    pass


class Door(RoomPart, frozen=True):
    """What a phone without a seat sees. `known` are its browser's seats in other tabs."""

    known: tuple[Seat, ...]
    asks_for: Seat | None
    turned_away: bool
    lost_seat: bool
    locked: bool


class Paused(RoomPart, frozen=True):
    cannot_save: bool


class Guide(RoomPart, frozen=True):
    pass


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
    has_board: bool


class Preload(RoomPart, frozen=True):
    addresses: tuple[str, ...]


class MediaStatus(RoomPart, frozen=True):
    state: MediaState
    on_tv: bool
    fetched: int
    to_fetch: int


def screen_view(room: LiveRoom, link: Link, role: Role | None) -> View:
    match = room.match
    if role is None:
        return {"stage": _door(room, link)} if link.greeted else {}
    paused = Paused(room.cannot_save) if match.paused or room.cannot_save else None
    view = {**match.game.view(match.state, role), "paused": paused}
    if room.guide_shown and link.screen != "phone":
        view["stage"] = Guide()
    if role == "host":
        view |= {**_host_parts(room), "media": _media_status(room, link)}
    elif link.may_preload:
        view["preload"] = Preload(match.game.preload(match.state))
    return view


def _door(room: LiveRoom, link: Link) -> Door:
    return Door(
        known=known_seats(room, link),
        asks_for=link.asks_for,
        turned_away=link.turned_away,
        lost_seat=bool(link.key),
        locked=room.match.roster.locked,
    )


def _host_parts(room: LiveRoom) -> View:
    match = room.match
    point = match.undo_points[-1] if match.undo_points else None
    knocks = tuple(
        Knock(link.number, link.asks_for) for link in room.links if link.asks_for is not None
    )
    has_board = any(link.screen == "board" for link in room.links)
    return {
        "toolbar": Toolbar(
            in_lobby=match.in_lobby,
            guide_shown=room.guide_shown,
            underway=match.underway,
            paused=match.paused,
            undo_point=point.revision if point else None,
            undo_label=point.label if point else None,
        ),
        "knocks": Knocks(knocks) if knocks else None,
        "entrance": Entrance(match.roster.locked, match.roster.confirm_returns, has_board),
    }


def _media_status(room: LiveRoom, host: Link) -> MediaStatus:
    """The worst that the host's own TVs report; failing those any TV, or else the host."""
    boards = [link for link in room.links if link.screen == "board"]
    reports = [link.media for link in [b for b in boards if b.may_preload] or boards or [host]]
    state = min((report.state for report in reports), key=get_args(MediaState).index)
    preloading = max(reports, key=lambda report: report.to_fetch)
    return MediaStatus(state, bool(boards), preloading.fetched, preloading.to_fetch)
