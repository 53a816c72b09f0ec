"""Takes the addresses out of a linked web page, so that its files can be put in their place."""

import re
from collections.abc import Callable
from contextlib import suppress
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import urljoin

Attributes = list[tuple[str, str | None]]

ADDRESSES = {"src", "href", "xlink:href", "poster", "srcset", "data", "action", "background"}
LOADING_TAGS = {"img", "image", "script", "link", "audio", "video", "source", "track"}
IN_STYLES = re.compile(r"""url\(\s*["']?(?!data:|#)([^\s"'()]+)["']?\s*\)""", re.IGNORECASE)


class Needed(NamedTuple):
    url: str


def take_apart(page: str, url: str) -> list[str | Needed]:
    parser = _Parser(url)
    parser.feed(page)
    parser.close()
    return parser.pieces


class _Parser(HTMLParser):
    def __init__(self, url: str) -> None:
        super().__init__()
        self.base = url
        self.open_tag = ""
        self.pieces: list[str | Needed] = []

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self.open_tag = tag
        self._write_tag(tag, attrs, ">")

    def handle_startendtag(self, tag: str, attrs: Attributes) -> None:
        self._write_tag(tag, attrs, "/>")

    def handle_endtag(self, tag: str) -> None:
        self.open_tag = ""
        self.pieces.append(f"</{tag}>")

    def handle_data(self, data: str) -> None:
        if self.open_tag == "script":
            self.pieces.append(data)
        elif self.open_tag == "style":
            self._write_styles(data, str)
        elif self.open_tag != "title":
            self.pieces.append(escape(data, quote=False))

    def handle_decl(self, decl: str) -> None:
        self.pieces.append(f"<!{decl}>")

    def _write_tag(self, tag: str, attrs: Attributes, end: str) -> None:
        values = {name: value or "" for name, value in attrs}
        if tag == "base":
            self.base = self._absolute(values.get("href", ""))
        if _only_describes(tag, values):
            return
        self.pieces.append(f"<{tag}")
        for name, value in values.items():
            if name == "style":
                self.pieces.append(' style="')
                self._write_styles(value, escape)
                self.pieces.append('"')
            elif name not in ADDRESSES or value.startswith(("#", "data:", "javascript:")):
                self.pieces.append(f' {name}="{escape(value)}"')
            elif tag in LOADING_TAGS and name != "srcset" and value:
                self.pieces += [f' {name}="', Needed(self._absolute(value)), '"']
        self.pieces.append(end)

    def _write_styles(self, styles: str, quote: Callable[[str], str]) -> None:
        for index, piece in enumerate(IN_STYLES.split(styles)):
            if index % 2:
                self.pieces += ["url(", Needed(self._absolute(piece)), ")"]
            else:
                self.pieces.append(quote(piece))

    def _absolute(self, address: str) -> str:
        with suppress(ValueError):
            return urljoin(self.base, address.strip())
        return ""


def _only_describes(tag: str, values: dict[str, str]) -> bool:
    """Such tags repeat the page's own address, or send the browser on to another."""
    if tag == "link":
        return "stylesheet" not in values.get("rel", "").lower()
    return tag == "base" or (tag == "meta" and values.get("name") != "viewport")
