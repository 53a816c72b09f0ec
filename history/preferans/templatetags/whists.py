"""Exact amounts as they are printed."""

from fractions import Fraction

from django import template
from django.utils.formats import number_format

from games.engine.preferans.settlement import two_decimals

register = template.Library()


@register.filter
def balance(value: Fraction) -> str:
    """With its sign and two decimals."""
    sign = "+" if value > 0 else "−" if value < 0 else ""
    return sign + number_format(two_decimals(abs(value)), decimal_pos=2)


@register.filter
def exact(value: Fraction) -> str:
    """A whole number of thirds, such as −56⅔."""
    whole, thirds = divmod(int(abs(value) * 3), 3)
    digits = str(whole) if whole or not thirds else ""
    return ("−" if value < 0 else "") + digits + ("", "⅓", "⅔")[thirds]
