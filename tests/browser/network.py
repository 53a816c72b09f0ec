"""A loopback relay between a page and the server, which fails the ways that Wi-Fi does."""

import socket
import socketserver
import threading
from contextlib import suppress

from tests.browser.party import PARTY_HOST, TIMEOUT_MS


class Line:
    """One connection. While it is held, neither bytes nor a close get through."""

    def __init__(self, page, server):
        self.ends = (page, server)
        self.flowing = threading.Event()
        self.ended = threading.Event()

    def carry(self):
        page, server = self.ends
        upward = threading.Thread(target=self._pump, args=(page, server), daemon=True)
        upward.start()
        self._pump(server, page)
        upward.join()
        self.ended.set()

    def cut(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
        self.flowing.set()

    def _pump(self, source, sink):
        with suppress(OSError):
            while chunk := source.recv(65536):
                self.flowing.wait()
                sink.sendall(chunk)
        self.flowing.wait()
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)


class Network(socketserver.ThreadingTCPServer):
    """Pages opened at `url` load as usual; it is their WebSockets that suffer."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://{PARTY_HOST}:{self.server_address[1]}"
        self._server_port = server_port
        self._lock = threading.Lock()
        self._silent = self._refusing = False
        self._sockets = []
        self._stranded = []
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def go_silent(self):
        with self._lock:
            self._silent = True
            self._stranded, self._sockets = self._sockets, []
            for line in self._stranded:
                line.flowing.clear()

    def refuse(self):
        self._refusing = True
        self.hang_up()

    def come_back(self):
        """New sockets work again, while those from before the silence stay stranded."""
        with self._lock:
            self._silent = self._refusing = False
            for line in self._sockets:
                line.flowing.set()

    def deliver_late(self):
        """Lets out what the stranded sockets hold, and returns once both sides have closed them."""
        for line in self._stranded:
            line.flowing.set()
            assert line.ended.wait(TIMEOUT_MS / 1000)

    def hang_up(self):
        with self._lock:
            for line in self._sockets:
                line.cut()

    def close(self):
        self.shutdown()
        for line in self._sockets + self._stranded:
            line.cut()
        self.server_close()

    def finish_request(self, page, address):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._server_port)) as end:
            line = Line(page, end)
            is_socket = page.recv(8, socket.MSG_PEEK).startswith(b"GET /ws/")
            with self._lock:
                if is_socket and self._refusing:
                    return
                if is_socket:
                    self._sockets.append(line)
                if not (is_socket and self._silent):
                    line.flowing.set()
            line.carry()
