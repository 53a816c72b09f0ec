"""Exact amounts as they are printed."""

from fractions import Fraction

from django import template

from games.templatetags.preferans.entries import balance

register = template.Library()
register.filter(balance)


@register.filter
def exact(value: Fraction) -> str:
    """A whole number of thirds, such as −56⅔."""
    whole, thirds = divmod(int(abs(value) * 3), 3)
    digits = str(whole) if whole or not thirds else ""
    return ("−" if value < 0 else "") + digits + ("", "⅓", "⅔")[thirds]
