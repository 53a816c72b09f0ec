"""A cookie-keeping visitor for a real server, which no proxy setting can send elsewhere."""

from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.server import PATIENCE_SECONDS


class Visitor:
    def __init__(self, server, language="en"):
        self.server = server
        self.language = language
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())

    def read(self, path):
        """The page's text after any redirects. Raises HTTPError on a refusal."""
        request = Request(self.server.url + path, headers={"Accept-Language": self.language})
        with self.opener.open(request, timeout=PATIENCE_SECONDS) as response:
            return response.read().decode()
