"""A browser's only way out: a SOCKS5 proxy that leads to the test's server and nowhere else.

It also lets the browser use the party's name, under which a page is no secure context.
"""

import select
import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.browser.party import PARTY_HOST

# RFC 1928.
NO_AUTHENTICATION = b"\x05\x00"
BY_NAME = 3
GRANTED = b"\x05\x00\x00\x01" + bytes(6)
FORBIDDEN = b"\x05\x02\x00\x01" + bytes(6)


class Passage(BaseRequestHandler):
    def handle(self):
        # A browser may hang up at any point.
        with suppress(OSError, EOFError):
            if self._destination() != (PARTY_HOST, self.server.game_port):
                self.request.sendall(FORBIDDEN)
                return
            with socket.create_connection(("127.0.0.1", self.server.game_port)) as game:
                self.request.sendall(GRANTED)
                _relay(self.request, game)

    def _destination(self):
        _version, methods = self._read(2)
        self._read(methods)
        self.request.sendall(NO_AUTHENTICATION)
        if self._read(4)[3] != BY_NAME:
            return None
        name = self._read(self._read(1)[0]).decode()
        return name, int.from_bytes(self._read(2))

    def _read(self, count):
        data = self.request.recv(count, socket.MSG_WAITALL)
        if len(data) < count:
            raise EOFError
        return data


def _relay(one, other):
    for end in (one, other):
        end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    while True:
        source = select.select([one, other], [], [])[0][0]
        data = source.recv(65536)
        if not data:
            return
        (other if source is one else one).sendall(data)


class Gateway(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def gateway_to(game_port):
    """Yields the proxy's port."""
    with Gateway(("127.0.0.1", 0), Passage) as gateway:
        gateway.game_port = game_port
        Thread(target=gateway.serve_forever, daemon=True).start()
        try:
            yield gateway.server_address[1]
        finally:
            gateway.shutdown()
