"""A loopback relay that counts every byte between a page and the server, in both directions."""

import re
import socket
import socketserver
import threading
from collections import Counter
from contextlib import suppress

from tests.browser.party import PARTY_HOST

REQUEST_LINE = re.compile(rb"(?:GET|POST) (\S+) HTTP/1\.1\r\n")


class Meter(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, server_port):
        super().__init__(("127.0.0.1", 0), None)
        self.url = f"http://{PARTY_HOST}:{self.server_address[1]}"
        self._server_port = server_port
        self._lock = threading.Lock()
        self._bytes = Counter()
        self._paths = {}
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()

    def take(self):
        """Bytes by path since the last reading, with headers and socket frames."""
        with self._lock:
            reading, self._bytes = self._bytes, Counter()
        return reading

    def finish_request(self, page, address):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self._server_port)) as end:
            upward = threading.Thread(target=self._pump, args=(page, end, page), daemon=True)
            upward.start()
            self._pump(end, page, page)
            upward.join()

    def _pump(self, source, sink, page):
        with suppress(OSError):
            while chunk := source.recv(65536):
                with self._lock:
                    if source is page and (request := REQUEST_LINE.match(chunk)):
                        self._paths[page] = request[1].decode()
                    self._bytes[self._paths.get(page, "")] += len(chunk)
                sink.sendall(chunk)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_WR)
