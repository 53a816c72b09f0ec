"""A player's character at a big moment."""

from django import template
from django.utils.safestring import SafeString

from games.engine.core import Seat
from history.templatetags.characters import character
from rooms.screens.room_context import RoomContext
from rooms.templatetags.live import colour, name

register = template.Library()


@register.filter
def cheering(room: RoomContext, seat: Seat) -> SafeString:
    return _in_mood(room, seat, "cheers")


@register.filter
def sagging(room: RoomContext, seat: Seat) -> SafeString:
    return _in_mood(room, seat, "sags")


def _in_mood(room: RoomContext, seat: Seat, mood: str) -> SafeString:
    return character(name(room, seat), colour(room, seat), room.entry("looks", seat, 0), mood)
