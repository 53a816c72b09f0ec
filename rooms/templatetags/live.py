"""How the live templates name people and write numbers."""

from functools import lru_cache

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games import words
from games.engine.core import Cue, Seat
from history import characters
from history.templatetags.characters import character
from history.templatetags.scores import points, signed
from rooms.access import keys
from rooms.invites.qr import qr_svg
from rooms.protocol import EMOJI, MOST_TEAMS
from rooms.screens.room_context import PublicPerson, RoomContext

register = template.Library()
register.filter(points)
register.filter(signed)


@register.filter
def amount(value: int, room: RoomContext) -> str:
    return f"{'−' if value < 0 else ''}{room.currency}{abs(value)}"


@register.filter
def signed_amount(value: int, room: RoomContext) -> str:
    return f"{'+' if value > 0 else ''}{amount(value, room)}"


@register.filter
def colour(room: RoomContext, seat: Seat) -> str:
    return room.entry("colours", seat, "") or characters.of(name(room, seat)).colour


@register.filter
def face(room: RoomContext, seat: Seat) -> SafeString:
    return character(name(room, seat), colour(room, seat), room.entry("looks", seat, 0))


@register.filter
def name(room: RoomContext, seat: Seat) -> str:
    return room.entry("names", seat, "…")


@register.filter
def who(room: RoomContext, seat: Seat) -> SafeString:
    """The character and the name, on a tag of the player's colour."""
    return _name_tag(name(room, seat), colour(room, seat), room.entry("looks", seat, 0))


@lru_cache(maxsize=4096)
def _name_tag(name: str, colour: str, look: int) -> SafeString:
    picture = character(name, colour, look)
    return format_html('<bdi class="tag who {}">{}{}</bdi>', colour, picture, name)


@register.filter
def members(room: RoomContext, seat: Seat) -> tuple[PublicPerson, ...]:
    return room.entry("members", seat, ())


@register.filter
def captain(room: RoomContext, seat: Seat) -> int:
    """Who decides for this seat."""
    return next((one.number for one in members(room, seat) if one.captain), seat)


@register.filter
def phoneless(room: RoomContext, seat: Seat) -> bool:
    return _lack_phones(members(room, seat))


def _lack_phones(people: tuple[PublicPerson, ...]) -> bool:
    return bool(people) and not any(one.has_phone or one.bot for one in people)


@register.filter
def any_phoneless(room: RoomContext) -> bool:
    return any(map(_lack_phones, room.members.values()))


@register.filter
def quality(room: RoomContext, number: int) -> str:
    return room.entry("quality", number, "")


@register.filter
def key_label(hotkey: str) -> str:
    return hotkey.removeprefix("Key").removeprefix("Digit").replace("Pad", "🎮")


@register.filter
def level_name(level: str, game: str) -> str:
    return str(words.of(game).bot_levels[level])


@register.simple_tag
def team_counts() -> range:
    return range(2, MOST_TEAMS + 1)


@register.filter
def undo_label(room: RoomContext, cue: Cue) -> str:
    player = "" if cue.seat is None else name(room, cue.seat)
    return str(words.of(room.game).undo_labels[cue.name]) % {"name": player}


@register.filter
def own_tv_path(code: str) -> str:
    """For the host's eyes only."""
    return f"{reverse('tv_room', args=[code])}?key={keys.tv_key(code)}"


@register.filter
def qr(text: str) -> str:
    return text and qr_svg(text)


@register.simple_tag
def reaction_emoji() -> tuple[str, ...]:
    return EMOJI
