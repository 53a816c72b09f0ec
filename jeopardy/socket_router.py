"""Lets a WebSocket through only from our own pages, and only to a path that exists."""

from collections.abc import Sequence
from typing import Any

from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.conf import settings
from django.urls import URLPattern, re_path

from jeopardy import hostnames
from rooms.storage import health


class SocketRouter:
    def __init__(self, routes: Sequence[URLPattern]) -> None:
        self.refuse = WebsocketDenier.as_asgi()
        self.route = URLRouter([*routes, re_path("", self.refuse)])

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        is_welcome = _is_from_our_page(dict(scope["headers"])) and not health.is_gone()
        await (self.route if is_welcome else self.refuse)(scope, receive, send)


def _is_from_our_page(headers: dict[bytes, bytes]) -> bool:
    host = headers.get(b"host", b"").decode("latin-1").lower()
    if not hostnames.is_allowed(host):
        return False
    # Browsers always send an origin; a script that sends none has no visitor's cookies to misuse.
    if b"origin" not in headers:
        return True
    ours = (f"http://{host}", f"https://{host}", *settings.CSRF_TRUSTED_ORIGINS)
    return headers[b"origin"].decode("latin-1").lower() in ours
