import pytest
from channels.testing import WebsocketCommunicator
from django.urls import path

from jeopardy.socket_router import SocketRouter

# Channels closes old connections before it refuses, and an earlier test may have left one open.
pytestmark = pytest.mark.django_db(transaction=True)


async def accept(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})


async def connects(address, **headers):
    pairs = [(name.encode(), value.encode()) for name, value in headers.items()]
    socket = WebsocketCommunicator(SocketRouter([path("ws", accept)]), address, headers=pairs)
    connected, _ = await socket.connect(timeout=60)
    await socket.disconnect(timeout=60)
    return connected


@pytest.mark.parametrize(
    ("host", "origin", "expected"),
    [
        ("192.168.1.5:8000", "http://192.168.1.5:8000", True),
        ("Quiz.local", "https://quiz.local", True),
        ("192.168.1.5:8000", "http://192.168.1.5:9000", False),
        ("192.168.1.5:8000", "http://example.com", False),
        ("192.168.1.5:8000", "null", False),
        ("example.com", "http://example.com", False),
    ],
)
async def test_socket_opens_only_from_a_page_of_the_same_allowed_host(host, origin, expected):
    assert await connects("/ws", host=host, origin=origin) is expected


async def test_script_needs_no_origin():
    assert await connects("/ws", host="localhost")


async def test_unknown_path_is_refused_without_an_error():
    assert not await connects("/elsewhere", host="localhost")
