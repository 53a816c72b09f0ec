"""Which process runs a room: the one whose channel is in the room's Redis lock."""

from contextlib import suppress

from django.conf import settings
from redis.asyncio import Redis
from redis.asyncio.lock import Lock
from redis.exceptions import LockError

PREFIX = "jeopardy:owner:"


class Leases:
    """A lease only spares work. What keeps two owners from both saving is the stored revision."""

    def __init__(self, redis: Redis, channel: str) -> None:
        self.redis = redis
        self.channel = channel
        self.held: dict[str, Lock] = {}

    async def owner(self, code: str) -> str | None:
        owner = await self.redis.get(PREFIX + code)
        return owner.decode() if isinstance(owner, bytes) else owner

    async def take(self, code: str) -> bool:
        """Renews this process's lease, or takes one that is free."""
        seconds = settings.LEASE_MS / 1000
        lock = self.redis.lock(PREFIX + code, seconds, blocking=False, thread_local=False)
        # The token is always our channel, so a lease is ours even if its reply was lost.
        lock.local.token = self.channel.encode()
        try:
            await lock.reacquire()
        except LockError:
            if not await lock.acquire(token=self.channel):
                self.held.pop(code, None)
                return False
        self.held[code] = lock
        return True

    async def release(self, code: str) -> None:
        with suppress(LockError):
            await self.held.pop(code).release()
