"""Scores as they are printed."""

from django import template

from games.engine.core import Seat
from history.game_log import Line, Share

register = template.Library()


@register.filter
def points(value: int) -> str:
    return str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{value}" if value > 0 else points(value)


@register.filter
def listed(line: Line, followed: Seat | None) -> list[Share]:
    """Of a crowd, the log lists only the one who is followed."""
    return [one for one in line.shares if one.seat == followed] if line.is_crowded else line.shares
