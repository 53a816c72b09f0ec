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


def language_of(tag: str | None, otherwise: str) -> str:
    """Ours for a tag such as `ru-RU`."""
    code = (tag or "").partition("-")[0].lower()
    return code if code in dict(settings.LANGUAGES) else otherwise
