"""Daphne, with limits on what one client can cost and a clean stop.

Importing this installs Twisted's reactor, so only `serve` does. Daphne has no settings for these
things, so its hooks are overridden. They are public but little documented, and may change with a
new Daphne, Twisted or Autobahn: tests/site/test_server.py holds each of them.
"""

import asyncio
import gc
import io
import signal
import sys
from collections.abc import Awaitable, Callable
from typing import Any

from daphne import server as daphne_server
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import HTTPFactory, WebRequest
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.template.defaultfilters import filesizeformat
from django.utils import translation
from django.utils.translation import gettext as _

from jeopardy.socket_backlog import Backlog
from rooms.screens.words import language_asked

reactor = daphne_server.reactor

# Twisted's 50 is too few for a room of phones that all reconnect at once.
WAITING_CONNECTIONS = 1024
LINGER_SECONDS = 5
# A browser keeps up to six connections open, and each counts against the limit on open files.
IDLE_SECONDS = 5
STALLED_UPLOAD_SECONDS = 60
WIND_DOWN_SECONDS = 2
THREAD_TURN_SECONDS = 0.001
GC_THRESHOLDS = (50_000, 20, 100)

rooms_loop: asyncio.AbstractEventLoop = daphne_server.twisted_loop


class Request(WebRequest):
    """Refuses a long body before storing it, and sends no faster than the client reads."""

    refused = False

    def __init__(self, *args: Any) -> None:
        # Twisted would parse a form on the event loop, for Django to parse again in a thread.
        super().__init__(*args, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        if length is not None and length > settings.MAX_BODY_BYTES:
            self.content = io.BytesIO()
            self._refuse()
        else:
            self.length = length
            if length != 0:
                self.channel.setTimeout(STALLED_UPLOAD_SECONDS)
            super().gotLength(length)

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        if self.content.tell() + len(data) > settings.MAX_BODY_BYTES:
            self._refuse()
        else:
            super().handleContentChunk(data)
            if self.content.tell() == self.length:
                self.channel.setTimeout(IDLE_SECONDS)

    def process(self) -> None:
        if self.refused:
            self.loseConnection()
            return
        # Daphne lets any client move the site's root with this header.
        self.requestHeaders.removeHeader(b"daphne-root-path")
        super().process()

    def _refuse(self) -> None:
        self.refused = True
        self.requestHeaders.removeHeader(b"expect")
        headers = (self.getHeader(name) or b"" for name in (b"cookie", b"accept-language"))
        with translation.override(language_asked(*headers)):
            message = _("The request is too large. The limit is %(size)s (%(setting)s).") % {
                "size": filesizeformat(settings.MAX_BODY_BYTES),
                "setting": "JEOPARDY_MAX_BODY_BYTES",
            }
        body = message.encode()
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\n"
            b"Connection: close\r\n"
            b"Content-Type: text/plain; charset=utf-8\r\n"
            b"Content-Length: %d\r\n\r\n%b" % (len(body), body)
        )
        # Closing on a client that is still sending resets the connection and loses the answer.
        reactor.callLater(LINGER_SECONDS, self.loseConnection)

    async def pace(self, sending: Awaitable[None]) -> None:
        """Sends, and then waits while Twisted's buffer for this client is full."""
        if self.finished or self.channel is None:
            return await sending
        waiter = Waiter()
        waiter.set()
        self.registerProducer(waiter, streaming=True)
        try:
            await sending
            await waiter.wait()
        finally:
            if self.channel is not None:
                self.unregisterProducer()


class Waiter(asyncio.Event):
    """A Twisted producer that only waits to be asked for more."""

    pauseProducing = asyncio.Event.clear
    resumeProducing = asyncio.Event.set
    stopProducing = asyncio.Event.set


class Pages(HTTPFactory):
    def buildProtocol(self, address: object) -> Any:
        protocol = super().buildProtocol(address)
        protocol.requestFactory = Request
        protocol.timeOut = IDLE_SECONDS
        return protocol


class Socket(WebSocketProtocol):
    """Sending never waits and never raises, so one bad phone cannot hold up its room."""

    # Autobahn would cut the connection without a word.
    failByDrop = False
    backlog: Backlog | None = None

    def onOpen(self) -> None:
        """Lets go of the handshake, whose copies would be held until the socket closes."""
        super().onOpen()
        self.http_headers.clear()
        self.http_request_data = b""
        if channel := self.transport.producer:
            channel.requests.clear()
        self.backlog = Backlog(self.transport)

    def serverSend(self, content: str | bytes, binary: bool = False) -> None:
        """`sendMessage` would hold us to the limit meant for what we receive."""
        if self.state == self.STATE_OPEN:
            payload = content.encode() if isinstance(content, str) else content
            self.sendPreparedMessage(self.factory.prepareMessage(payload, binary))

    def sendData(self, data: bytes, *_options: object) -> None:
        """Pings and the closing frame pass here too, so none overtakes a message."""
        (self.backlog or self.transport).write(data)

    def sendCloseFrame(
        self, code: int | None = None, reasonUtf8: bytes | None = None, isReply: bool = False
    ) -> None:
        if self.wasMaxMessagePayloadSizeExceeded:
            limit = settings.MAX_MESSAGE_BYTES
            reasonUtf8 = b"The limit on a message is %d bytes (JEOPARDY_MAX_MESSAGE_BYTES)." % limit
        super().sendCloseFrame(code, reasonUtf8, isReply)


class Server(daphne_server.Server):
    def __init__(
        self, application: object, host: str, port: int, on_ready: Callable[[int], None]
    ) -> None:
        [endpoint] = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={WAITING_CONNECTIONS}"],
            request_buffer_size=64 * 1024,
            websocket_max_message_size=settings.MAX_MESSAGE_BYTES,
            websocket_max_frame_size=settings.MAX_MESSAGE_BYTES,
        )
        self.on_ready = on_ready
        self.failure: BaseException | None = None

    def run(self) -> None:
        """Serve until Ctrl+C or SIGTERM. Raises OSError if the address cannot be had."""
        # Full collections over everything imported would pause every room at once.
        gc.freeze()
        gc.set_threshold(*GC_THRESHOLDS)
        # Pages render in threads, and after each read or write the sockets wait this long for one.
        sys.setswitchinterval(THREAD_TURN_SECONDS)
        # Twisted's own handlers come too late for a signal sent as soon as the links are printed.
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, lambda *_: reactor.callFromThread(self.stop))
        super().run()
        if self.failure:
            raise self.failure
        daphne_server.twisted_loop.run_until_complete(self._wind_down())

    def listen_success(self, port: Any) -> None:
        # Daphne builds its factories inside run(); no client has been accepted yet.
        port.factory = Pages(self)
        self.ws_factory.protocol = Socket
        self.on_ready(port.getHost().port)

    def listen_error(self, failure: Any) -> None:
        # Daphne would log this and exit with status 0.
        self.failure = getattr(failure.value, "socketError", failure.value)
        self.stop()

    async def handle_reply(self, protocol: Request | Socket, message: dict[str, Any]) -> None:
        sending = super().handle_reply(protocol, message)
        await (protocol.pace(sending) if message.get("more_body") else sending)

    def kill_all_applications(self) -> None:
        """Left to `_wind_down`: Daphne's skips `disconnect`, and fails on a finished request."""

    async def _wind_down(self) -> None:
        # The reactor has closed every connection, so each application has its disconnect waiting.
        tasks = (details.get("application_instance") for details in self.connections.values())
        if applications := set(filter(None, tasks)):
            await asyncio.wait(applications, timeout=WIND_DOWN_SECONDS)
        if leftovers := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in leftovers:
                task.cancel()
            await asyncio.wait(leftovers, timeout=WIND_DOWN_SECONDS)
