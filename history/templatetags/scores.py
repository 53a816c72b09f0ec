"""Scores as they are printed."""

from django import template

register = template.Library()


@register.filter
def points(value: int) -> str:
    return str(value).replace("-", "−")


@register.filter
def signed(value: int) -> str:
    return f"+{value}" if value > 0 else points(value)
