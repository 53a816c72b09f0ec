"""Visits to the site that Django's test client cannot make."""

import asyncio
from contextlib import closing
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.http import HttpResponse

from jeopardy.asset_handler import AssetHandler
from tests.rooms.markup import parse
from tests.rooms.remote import Browser
from tests.server import TIMEOUT_SECONDS


class Visitor:
    """Keeps a real server's cookies, and no proxy setting can send it elsewhere."""

    def __init__(self, server, language="en"):
        self.server = server
        self.language = language
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def read(self, path):
        """The page's text after any redirects. Raises HTTPError on a refusal."""
        request = Request(self.server.url + path, headers={"Accept-Language": self.language})
        with self.opener.open(request, timeout=TIMEOUT_SECONDS) as response:
            return response.read().decode()


def get_file(path, headers=None, method="GET"):
    """Static files are answered before the middleware, where the test client begins."""
    pairs = {"Host": "localhost", **(headers or {})}.items()
    scope = {"type": "http", "method": method, "path": path}
    scope["headers"] = [(name.lower().encode(), value.encode()) for name, value in pairs]
    asked, sent = asyncio.Queue(), asyncio.Queue()
    asked.put_nowait({"type": "http.request"})
    # Not asyncio.run, which would take the loop of pytest-asyncio out of this thread.
    with closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(AssetHandler()(scope, asked.get, sent.put))
    start, *chunks = (sent.get_nowait() for _ in range(sent.qsize()))
    content = b"".join(chunk.get("body", b"") for chunk in chunks)
    return HttpResponse(content, status=start["status"], headers=dict(start["headers"]))


def quit_from_the_page(server):
    host = Browser(server)
    assert 'href="/host/quit"' in host.fetch(server.host_key_path).body
    fields = parse(host.fetch("/host/quit").body).having("name")
    token = next(one["value"] for one in fields if one["name"] == "csrfmiddlewaretoken")

    assert "has quit" in host.fetch("/host/quit", {"csrfmiddlewaretoken": token}).body
    assert server.process.wait(TIMEOUT_SECONDS) == 0
