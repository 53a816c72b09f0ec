"""The bot at work. In a cluster only the holder of its lease polls and sends."""

import asyncio
import logging
import secrets
import sys

import msgspec
from aiogram import Bot
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from django.conf import settings
from redis.asyncio import Redis

from rooms.cluster.leases import Leases
from rooms.cluster.relay import OUTAGES
from rooms.telegram.poller import Poller
from rooms.telegram.sender import Sender
from rooms.telegram.updates import RoomCommand

logger = logging.getLogger(__name__)

LEASE = "telegram"
ROUNDS_IN_A_LEASE = 5


def connect() -> Bot:
    api = TelegramAPIServer.from_base(settings.TELEGRAM_API_URL)
    return Bot(settings.TELEGRAM_BOT_TOKEN, AiohttpSession(api=api))


async def run() -> None:
    async with connect() as bot:
        await (_take_turns(bot) if settings.REDIS_URL else _work(bot))


async def _work(bot: Bot) -> None:
    async with asyncio.TaskGroup() as jobs:
        jobs.create_task(Poller(bot, _hand_to_server).run())
        jobs.create_task(Sender(bot).run())


async def _take_turns(bot: Bot) -> None:
    leases = Leases(Redis.from_url(settings.REDIS_URL), f"bot.{secrets.token_hex(8)}")
    round_s = settings.LEASE_MS / ROUNDS_IN_A_LEASE / 1000
    work: asyncio.Task[None] | None = None
    async with asyncio.TaskGroup() as jobs:
        while True:
            if await _holds(leases, round_s):
                work = work or jobs.create_task(_work(bot))
            elif work:
                work.cancel()
                work = None
            await asyncio.sleep(round_s)


async def _holds(leases: Leases, round_s: float) -> bool:
    """It gives up on Redis before the lease can have passed to another."""
    try:
        async with asyncio.timeout(2 * round_s):
            return await leases.take(LEASE)
    except (TimeoutError, *OUTAGES) as error:
        logger.info("Telegram: cannot reach Redis: %r", error)
        return False


async def _hand_to_server(command: RoomCommand) -> None:
    """`supervisor` reads these lines."""

    def write() -> None:
        sys.stdout.buffer.write(msgspec.json.encode(tuple(command)) + b"\n")
        sys.stdout.buffer.flush()

    await asyncio.to_thread(write)
