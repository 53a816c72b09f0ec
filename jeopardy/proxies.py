"""What a tunnel or proxy did to a request. No other module reads their headers.

Anyone can send these headers, so they only ever take rights away: a relayed request is not from
home, whatever its Host says.
"""

from collections.abc import Awaitable, Callable, Container
from typing import Any

from jeopardy import hostnames
from rooms import invites

Application = Callable[[dict[str, Any], Any, Any], Awaitable[None]]

# Cloudflare, ngrok and localtunnel all add X-Forwarded-For and -Proto, and a visitor cannot take
# them off. The rest are the marks of other proxies.
MARKS = (
    "cf-connecting-ip",
    "cf-ray",
    "forwarded",
    "via",
    "x-forwarded-for",
    "x-forwarded-host",
    "x-forwarded-proto",
    "x-original-host",
    "x-real-ip",
)


def is_relayed(header_names: Container[str]) -> bool:
    return any(mark in header_names for mark in MARKS)


class AsTheBrowserSentIt:
    """Puts back the name and scheme that a proxy changed, for pages and sockets alike.

    The origin checks then need no list of trusted origins. One with a wildcard would trust every
    other customer of the same tunnel service.
    """

    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        pairs = scope.get("headers", [])
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in pairs}
        if is_relayed(headers):
            restored = {
                name.encode(): value.encode("latin-1") for name, value in _restored(headers).items()
            }
            kept = [(name, value) for name, value in pairs if name not in restored]
            scope = {**scope, "headers": [*kept, *restored.items()]}
        await self.application(scope, receive, send)


def _restored(headers: dict[str, str]) -> dict[str, str]:
    host, origin = headers.get("host", ""), headers.get("origin", "").lower()
    # Only a home name can be a rewritten one. Any other must pass the check of names as it is.
    if hostnames.is_home(host):
        if forwarded := headers.get("x-forwarded-host"):
            host = forwarded.rpartition(",")[2].strip()
        elif origin in invites.public_urls():
            # localtunnel keeps no note of the name that it replaced.
            host = origin.partition("://")[2]
    # Some tunnels report the scheme of their own last hop.
    if origin == f"https://{host.lower()}":
        return {"host": host, "x-forwarded-proto": "https"}
    return {"host": host}
