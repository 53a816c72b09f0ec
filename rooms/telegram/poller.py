"""Receives Telegram's updates by long polling."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod
from aiogram.types import BotCommand, Update, User
from django.conf import settings
from django.db import Error as DatabaseFailure
from django.utils import translation

from rooms.clock import calendar_ms
from rooms.storage import store
from rooms.telegram import replies, updates

logger = logging.getLogger(__name__)

POLL_S = 50
HTTP_TIMEOUT_S = POLL_S + 15
PRESS_TIMEOUT_S = 3
LONGEST_PAUSE_S = 60


class GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """With aiogram's own method, one update that it cannot read would fail its whole batch."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = POLL_S
    allowed_updates: list[str] = updates.KINDS


class Poller:
    def __init__(self, bot: Bot, relay: Callable[[updates.RoomCommand], Awaitable[None]]) -> None:
        self.bot = bot
        self.relay = relay
        self.me: User | None = None
        self.failures = 0

    async def run(self) -> None:
        while True:
            pause_s = await self.poll()
            await asyncio.sleep(pause_s)

    async def poll(self) -> float:
        """Handles one batch, and returns the seconds to wait before the next."""
        try:
            self.me = self.me or await self._introduce()
            offset = await store.call(updates.offset, self.me.id, calendar_ms())
            for raw in await self.bot(GetRawUpdates(offset=offset), HTTP_TIMEOUT_S):
                await self._handle(self.me, raw)
        except TelegramRetryAfter as error:
            return error.retry_after
        except (AiogramError, DatabaseFailure) as error:
            pause_s = min(1 << self.failures, LONGEST_PAUSE_S)
            self.failures += 1
            logger.warning("Telegram: %s. Trying again in %d s.", _cause(error), pause_s)
            return pause_s
        self.failures = 0
        return 0

    async def _introduce(self) -> User:
        me = await self.bot.get_me()
        for language, _name in settings.LANGUAGES:
            with translation.override(language):
                menu = replies.menu()
            commands = [BotCommand(command=name, description=menu[name]) for name in menu]
            audience = None if language == settings.LANGUAGE_CODE else language
            await self.bot.set_my_commands(commands, language_code=audience)
        if not me.can_read_all_group_messages:
            logger.warning(
                "Telegram: the bot's privacy mode is on, so a group's messages reach its table "
                "only where the bot is an admin. See /setprivacy in BotFather."
            )
        return me

    async def _handle(self, me: User, raw: dict[str, Any]) -> None:
        try:
            update = Update.model_validate(raw)
        except ValueError:
            logger.warning("Telegram: passed over the unreadable update %s", raw["update_id"])
            update = None
        commands = await store.call(updates.handle, me, raw["update_id"], update, calendar_ms())
        for command in commands:
            await self.relay(command)
        if update and update.callback_query:
            # This only stops the button's spinner.
            with suppress(AiogramError):
                press = update.callback_query.id
                await self.bot.answer_callback_query(press, request_timeout=PRESS_TIMEOUT_S)


def _cause(error: Exception) -> str:
    if isinstance(error, TelegramConflictError):
        return "another server polls with this token, or a webhook is set (409)"
    if isinstance(error, TelegramUnauthorizedError):
        return "TELEGRAM_BOT_TOKEN was refused (401)"
    # Not the error's own text, which may quote an address with the token in it.
    return f"no updates could be had ({type(error).__name__})"
