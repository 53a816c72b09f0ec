"""A stand-in for a tunnel, on loopback: it ends TLS and adds the headers that real ones add."""

import asyncio
import ssl
import threading
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.browser.party import TUNNEL_HOST

END_OF_HEAD = b"\r\n\r\n"


class Tunnel:
    """`rewrites_host` acts as ngrok's --host-header does. Browsers must ignore its certificate."""

    def __init__(self, server_port, folder):
        self.rewrites_host = False
        self.carries_sockets = True
        self._server_port = server_port
        self._tls = _self_signed(folder / "tunnel.pem")
        self._listening = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()), daemon=True)
        self._thread.start()
        self._listening.wait()

    def close(self):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        listener = await asyncio.start_server(self._carry, "127.0.0.1", 0, ssl=self._tls)
        self.url = f"https://{TUNNEL_HOST}:{listener.sockets[0].getsockname()[1]}"
        self._listening.set()
        with closing(listener):
            await self._closing.wait()

    async def _carry(self, from_page, to_page):
        with closing(to_page), suppress(OSError, EOFError, asyncio.CancelledError):
            head = await from_page.readuntil(END_OF_HEAD)
            if head.startswith(b"GET /ws/") and not self.carries_sockets:
                return
            from_server, to_server = await asyncio.open_connection("127.0.0.1", self._server_port)
            to_server.write(self._forwarded(head))
            await asyncio.gather(_pump(from_page, to_server), _pump(from_server, to_page))

    def _forwarded(self, head):
        request, *lines = head.decode("latin-1").strip().split("\r\n")
        pairs = (line.partition(":") for line in lines)
        headers = {name.lower(): value.strip() for name, _, value in pairs}
        headers |= {"x-forwarded-for": "203.0.113.7", "x-forwarded-proto": "https"}
        if self.rewrites_host:
            headers |= {"x-forwarded-host": headers["host"], "host": "localhost"}
        # One request to a connection, since only the first head is rewritten.
        if "upgrade" not in headers:
            headers["connection"] = "close"
        lines = [request, *(f"{name}: {value}" for name, value in headers.items())]
        return "\r\n".join(lines).encode("latin-1") + END_OF_HEAD


async def _pump(source, sink):
    with closing(sink), suppress(OSError):
        while chunk := await source.read(65536):
            sink.write(chunk)
            await sink.drain()


def _self_signed(path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={TUNNEL_HOST}")
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1)
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(secret + certificate.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context
