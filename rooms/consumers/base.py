from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from channels.consumer import AsyncConsumer, get_handler_name
from channels.exceptions import StopConsumer

Message = dict[str, Any]


class DirectConsumer(AsyncConsumer):  # type: ignore[misc]
    """A consumer that waits for nothing but its own messages.

    Channels' own `dispatch` first visits the thread that all sync code shares, where one slow
    page view would hold up every press.
    """

    async def __call__(
        self,
        scope: Message,
        receive: Callable[[], Awaitable[Message]],
        send: Callable[[Message], Awaitable[None]] | None = None,
    ) -> None:
        self.scope = scope
        self.base_send = send
        with suppress(StopConsumer):
            while True:
                await self.dispatch(await receive())

    async def dispatch(self, message: Message) -> None:
        await getattr(self, get_handler_name(message))(message)
