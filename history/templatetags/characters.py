"""A person's character and colour, from the name."""

from functools import lru_cache

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from history import characters

register = template.Library()


@register.filter
@lru_cache(maxsize=4096)
def character(name: str, colour: str = "", look: int = 0, mood: str = "") -> SafeString:
    """Decoration: the name itself is always written beside it."""
    url, classes = characters.of(name, colour, look, mood).url, f"character {mood}".strip()
    return format_html('<img class="{}" alt="" src="{}" width="48" height="48">', classes, url)


@register.filter
def character_url(name: str) -> str:
    return characters.of(name).url


@register.filter
def character_colour(name: str) -> str:
    return characters.of(name).colour
