"""Sends what waits in the outbox, within Telegram's limits."""

import asyncio
import logging
from collections.abc import Callable

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    ClientDecodeError,
    TelegramBadRequest,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramRetryAfter,
)
from aiogram.types import InlineKeyboardMarkup, LinkPreviewOptions
from aiohttp import ClientConnectorError, ClientTimeout, ConnectionTimeoutError
from django.db import Error as DatabaseFailure

from rooms.clock import calendar_ms
from rooms.storage import store
from rooms.telegram import announcing, chats, outbox

logger = logging.getLogger(__name__)

# A second can hold three rounds, and Telegram takes about 30 messages in it.
ROUND_S = 0.5
LETTERS_A_ROUND = 10
# Connecting runs out first, so that its failure can be told from a reply that never came.
TIMEOUT = ClientTimeout(total=20, connect=10)
RETRY_MS = 10_000


class Sender:
    def __init__(self, bot: Bot, clock: Callable[[], int] = calendar_ms) -> None:
        self.bot = bot
        self.clock = clock

    async def run(self) -> None:
        """A chat that is slow to answer holds up no other."""
        async with asyncio.TaskGroup() as sending:
            while True:
                await asyncio.sleep(ROUND_S)
                for letter in await self.collect():
                    sending.create_task(self.send(letter))

    async def collect(self) -> list[outbox.Letter]:
        try:
            await store.call(announcing.catch_up)
            return await store.call(outbox.take, self.clock(), LETTERS_A_ROUND)
        except DatabaseFailure as error:
            logger.info("Telegram: the outbox is out of reach: %s", error)
            return []

    async def send(self, letter: outbox.Letter) -> None:
        try:
            wait_ms = await self._attempt(letter)
            if wait_ms is None:
                await store.call(outbox.finish, letter, self.clock())
            else:
                await store.call(outbox.put_back, letter, self.clock(), wait_ms)
        except DatabaseFailure as error:
            logger.info("Telegram: the outbox is out of reach: %s", error)

    async def _attempt(self, letter: outbox.Letter) -> int | None:
        """How long to wait before another, if there is to be one."""
        keyboard = InlineKeyboardMarkup.model_validate({"inline_keyboard": letter.buttons})
        try:
            await self.bot.send_message(
                letter.chat_number,
                letter.text,
                message_thread_id=letter.thread,
                parse_mode=None,
                link_preview_options=LinkPreviewOptions(is_disabled=True),
                reply_markup=keyboard if letter.buttons else None,
                # aiogram hands it on to aiohttp as it is.
                request_timeout=TIMEOUT,  # type: ignore[arg-type]
            )
        except TelegramRetryAfter as error:
            return error.retry_after * 1000
        except TelegramMigrateToChat as error:
            await store.call(chats.migrate, letter.chat_number, error.migrate_to_chat_id)
            return 0
        except TelegramForbiddenError:
            await store.call(chats.lose, letter.chat_number)
        except TelegramBadRequest as error:
            logger.warning("Telegram refused a message: %s", error.message)
        except AiogramError as error:
            logger.warning("Telegram: a message failed (%s)", type(error).__name__)
            return None if _may_have_arrived(error) else RETRY_MS
        return None


def _may_have_arrived(error: AiogramError) -> bool:
    """Such a message is given up, since Telegram cannot tell a repeat from a new one."""
    if isinstance(error, TelegramNetworkError):
        return not isinstance(error.__cause__, ClientConnectorError | ConnectionTimeoutError)
    return isinstance(error, ClientDecodeError)
