"""This process as one of several: its leases, and its relays to the others."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from django.conf import settings
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from rooms.clock import wall_ms
from rooms.cluster.layer import Layer
from rooms.cluster.leases import Leases
from rooms.cluster.owners_end import OwnersEnd
from rooms.cluster.relay import OUTAGES, Relay
from rooms.cluster.sockets_end import FarRoom, SocketsEnd
from rooms.live.connection import RoomHandle
from rooms.live.tasks import spawn

logger = logging.getLogger(__name__)

ROUNDS_IN_A_LEASE = 5
RETRY_S = 0.2


class Node:
    def __init__(self, rooms: Mapping[str, RoomHandle], stop: Callable[[str], object]) -> None:
        self.rooms, self.stop = rooms, stop
        self.round_ms = settings.LEASE_MS // ROUNDS_IN_A_LEASE
        # The layer waits five seconds for a message, which is also redis-py's default timeout.
        host = {"address": settings.REDIS_URL, "socket_timeout": 15}
        self.layer = Layer([host], prefix="jeopardy:", expiry=30, capacity=10_000)
        self.channel = f"process.{secrets.token_hex(8)}"
        self.redis = Redis.from_url(
            settings.REDIS_URL,
            socket_timeout=2,
            socket_connect_timeout=2,
            retry=Retry(NoBackoff(), 0),
        )
        self.leases = Leases(self.redis, self.channel)
        self.relays: dict[str, Relay] = {}
        self._to_owners: dict[str, SocketsEnd] = {}
        self._wanted_at: dict[str, int] = {}
        self._shaken_at: int | None = None
        self._tasks = (spawn(self._listen()), spawn(self._keep_house()))

    async def reach(self, code: str) -> FarRoom | None:
        """The room where it runs, or None once this process holds its lease. It may wait long."""
        while True:
            try:
                owner = await self.leases.owner(code)
                if owner is not None and owner != self.channel:
                    relay = self._relay_to(owner)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(relay.settled.wait(), self.round_ms / 1000)
                    if relay.settled.is_set() and not relay.broken:
                        return FarRoom(code, relay)
                elif not self._shaken():
                    self._wanted_at[code] = wall_ms()
                    if await self.leases.take(code):
                        return None
            except OUTAGES as error:
                self._note_outage(error)
            await asyncio.sleep(RETRY_S)

    async def ask_to_stop(self, code: str) -> None:
        """If this is lost, the owner finds out when it next tries to save."""
        with suppress(*OUTAGES):
            owner = await self.leases.owner(code)
            if owner is not None and owner != self.channel:
                await self.layer.send(owner, {"type": "stop", "code": code})

    def _relay_to(self, owner: str) -> SocketsEnd:
        relay = self._to_owners.get(owner)
        if relay is None or relay.broken:
            name = secrets.token_hex(8)
            relay = self._to_owners[owner] = SocketsEnd(self.layer, name, self.channel, owner)
            self._open(name, relay)
            relay.beat()
        return relay

    def _open(self, name: str, relay: Relay) -> None:
        self.relays[name] = relay
        spawn(relay.carry())

    async def _listen(self) -> None:
        while True:
            try:
                await self._take(await self.layer.receive(self.channel))
            except OUTAGES as error:
                self._note_outage(error)
                await asyncio.sleep(RETRY_S)
            except Exception:
                logger.exception("Could not take a message from another process")

    async def _take(self, message: dict[str, Any]) -> None:
        if message["type"] == "stop":
            self.stop(message["code"])
            return
        name = message["relay"]
        if name not in self.relays and message["n"] == 0 and message["items"][0][0] == "beat":
            ends = (self.channel, message["from"])
            self._open(name, OwnersEnd(self.layer, name, *ends, running=self.rooms.get))
        if relay := self.relays.get(name):
            await relay.receive(message)

    async def _keep_house(self) -> None:
        try:
            while True:
                await asyncio.sleep(self.round_ms / 1000)
                await self._check_relays()
                try:
                    await self._renew_leases()
                except OUTAGES as error:
                    self._note_outage(error)
        finally:
            # On a clean stop, the others need not wait for the leases to run out.
            with suppress(*OUTAGES):
                for code in list(self.leases.held):
                    await self.leases.release(code)

    async def _check_relays(self) -> None:
        for relay in list(self.relays.values()):
            await relay.check()
        self.relays = {name: relay for name, relay in self.relays.items() if not relay.broken}
        self._to_owners = {to: relay for to, relay in self._to_owners.items() if not relay.broken}
        for relay in self._to_owners.values():
            relay.beat()

    async def _renew_leases(self) -> None:
        for code in list(self.rooms):
            if not await self.leases.take(code):
                logger.warning("Room %s has passed to another process", code)
                self.stop(code)
        for code in list(self.leases.held):
            being_loaded = wall_ms() - self._wanted_at.get(code, 0) < self.round_ms
            if code not in self.rooms and code in self.leases.held and not being_loaded:
                self._wanted_at.pop(code, None)
                await self.leases.release(code)

    def _shaken(self) -> bool:
        """A restarted Redis has forgotten the leases. Their owners get time to take them again."""
        return self._shaken_at is not None and wall_ms() - self._shaken_at < 2 * self.round_ms

    def _note_outage(self, error: Exception) -> None:
        if not self._shaken():
            logger.warning("Cannot reach Redis: %s", error)
        self._shaken_at = wall_ms()
