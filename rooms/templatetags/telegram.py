from django import template

from rooms import telegram

register = template.Library()


@register.simple_tag
def telegram_is_on() -> bool:
    return telegram.is_on()
