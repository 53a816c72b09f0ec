"""Our Daphne around an application that reports what the server did to it."""

import asyncio
import gc
import json
import os
import socket

import django

CHUNK = bytes(256 * 1024)
CHUNKS = 400

facts = {"chunks_sent": 0}
flood_dropped = asyncio.Event()


def no_delay(send):
    connection = send.args[0].transport.getHandle()
    return bool(connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))


async def page(scope, receive, send):
    size, more = 0, True
    while more:
        message = await receive()
        size, more = size + len(message["body"]), message["more_body"]
    await send({"type": "http.response.start", "status": 200})
    if scope["path"] == "/download":
        for facts["chunks_sent"] in range(1, CHUNKS + 1):
            await send({"type": "http.response.body", "body": CHUNK, "more_body": True})
        await send({"type": "http.response.body"})
        return
    if scope["path"] == "/after-flood":
        await flood_dropped.wait()
    report = {
        **facts,
        "body_size": size,
        "parsed_fields": len(send.args[0].args),
        "root_path": scope["root_path"],
        "no_delay": no_delay(send),
        "frozen": gc.get_freeze_count() > 0,
        "gc_threshold": gc.get_threshold()[0],
    }
    await send({"type": "http.response.body", "body": json.dumps(report).encode()})


async def websocket(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    if scope["path"] == "/flood":
        for _ in range(CHUNKS):
            await send({"type": "websocket.send", "bytes": CHUNK})
            await asyncio.sleep(0)
    if scope["path"] == "/large":
        for frame in (CHUNK * 64, CHUNK * 64, b"after"):
            await send({"type": "websocket.send", "bytes": frame})
    if scope["path"] == "/farewell":
        await send({"type": "websocket.send", "bytes": CHUNK * 2})
        await send({"type": "websocket.close", "code": 4000})
    if scope["path"] == "/late":
        await send({"type": "websocket.close"})
        await send({"type": "websocket.send", "text": "too late"})
    while (message := await receive())["type"] == "websocket.receive":
        report = {"twice": message["text"] * 2, "no_delay": no_delay(send)}
        await send({"type": "websocket.send", "text": json.dumps(report)})
    print("disconnected", scope["path"], flush=True)
    if scope["path"] == "/flood":
        flood_dropped.set()


async def application(scope, receive, send):
    await (page if scope["type"] == "http" else websocket)(scope, receive, send)


def announce(port):
    print(f"http://127.0.0.1:{port}/host/key/none", flush=True)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "jeopardy.settings"
    django.setup()
    from jeopardy.server import Server

    server = Server(application, "127.0.0.1", 0, announce)
    # An unanswered ping would drop a socket too, and hide a broken limit.
    server.ping_interval = float("inf")
    server.run()
