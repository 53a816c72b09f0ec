"""The limits that only a whole running server can show."""

import asyncio
import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.rooms import remote
from tests.rooms.evening import ANNA
from tests.rooms.screens import TIMEOUT_SECONDS
from tests.server import Server

MB = 2**20


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("limits"), env=remote.LAX_LIMITS) as server:
        yield server
    assert "Traceback" not in server.output


def post_300_mb(server, chunked):
    """Goes on sending after the refusal. Returns it, with the most memory that the server took."""
    process, piece = psutil.Process(server.process.pid), bytes(MB)
    length = b"Transfer-Encoding: chunked" if chunked else b"Content-Length: %d" % (300 * MB)
    if chunked:
        piece = b"%x\r\n%b\r\n" % (MB, piece)
    before = peak = process.memory_info().rss
    with socket.create_connection(("127.0.0.1", server.port), TIMEOUT_SECONDS) as client:
        client.sendall(
            b"POST /no/such/page HTTP/1.1\r\nHost: localhost\r\n"
            b"Content-Type: multipart/form-data; boundary=x\r\n%b\r\n\r\n" % length
        )
        client.sendall(piece * 9)
        response = HTTPResponse(client)
        response.begin()
        text = response.read().decode()
        with suppress(ConnectionError):
            for _ in range(291):
                client.sendall(piece)
                peak = max(peak, process.memory_info().rss)
    return response.status, text, peak - before


@pytest.mark.parametrize("chunked", [False, True])
async def test_a_300_mb_form_to_an_unknown_address_costs_nothing(running, chunked):
    async with remote.Site(running) as site:
        party = await site.party("Anna")

        (status, text, grown), _ = await asyncio.gather(
            asyncio.to_thread(post_300_mb, running, chunked), party.lead("next")
        )

        assert (status, "JEOPARDY_MAX_BODY_BYTES" in text) == (413, True)
        assert grown < 50 * MB
        await party.lead("next")


async def test_a_long_message_closes_its_socket_with_the_limits_name(running):
    async with remote.Site(running) as site:
        party = await site.party("Anna")
        phone = party["Anna"]

        await phone.send(type="join", name="x" * 4096)
        await phone.last_words()

        assert phone.wire.socket.close_code == 1009
        assert "4096 bytes (JEOPARDY_MAX_MESSAGE_BYTES)" in phone.wire.socket.close_reason
        assert (await party.reload("Anna")).find("me")


async def test_a_phone_that_stops_reading_is_dropped_and_keeps_its_seat(running):
    async with remote.Site(running) as site:
        party = await site.party("Anna", "Boris")
        deaf = party["Anna"]
        party.screens.remove(deaf)
        deaf.wire.socket.transport.pause_reading()

        # Each is answered, and the answers pile up.
        refused = json.dumps({"type": "pause", "paused": True})
        async with asyncio.timeout(TIMEOUT_SECONDS):
            while not party.is_offline(ANNA):
                with suppress(ConnectionClosed):
                    for _ in range(2000):
                        await deaf.wire.send(refused)
                await party.catch_up()
        deaf.wire.socket.transport.abort()

        await party.lead("next")
        assert (await party.visit(deaf.token)).find("me").text == "Anna 0"
    assert running.output.count("JEOPARDY_MAX_UNREAD_BYTES") == 1
