"""A cookie-keeping visitor for a real server, which no proxy setting can send elsewhere."""

from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.rooms.markup import parse
from tests.rooms.remote import Browser
from tests.server import TIMEOUT_SECONDS


class Visitor:
    def __init__(self, server, language="en"):
        self.server = server
        self.language = language
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def read(self, path):
        """The page's text after any redirects. Raises HTTPError on a refusal."""
        request = Request(self.server.url + path, headers={"Accept-Language": self.language})
        with self.opener.open(request, timeout=TIMEOUT_SECONDS) as response:
            return response.read().decode()


def quit_from_the_page(server):
    host = Browser(server)
    assert 'href="/host/quit"' in host.fetch(server.host_key_path).body
    fields = parse(host.fetch("/host/quit").body).having("name")
    token = next(one["value"] for one in fields if one["name"] == "csrfmiddlewaretoken")

    assert "has quit" in host.fetch("/host/quit", {"csrfmiddlewaretoken": token}).body
    assert server.process.wait(TIMEOUT_SECONDS) == 0
