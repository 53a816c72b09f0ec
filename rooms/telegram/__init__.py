"""Tables in Telegram: see docs/server/telegram.md.

Only the bot's own process imports aiogram, through `service`, `poller`, `sender` and `updates`.
"""

from importlib.util import find_spec

from django.conf import settings
from django.http import HttpResponse


class MiniAppPage(HttpResponse):
    """Telegram's web clients may frame it."""

    xframe_options_exempt = True


def is_on() -> bool:
    return bool(settings.TELEGRAM_BOT_TOKEN) and find_spec("aiogram") is not None
