"""Downloads one link, within limits of size and time. Import it late: aiohttp is slow to load."""

import asyncio
import codecs
import re
import socket
import ssl
from base64 import b64encode
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

import aiohttp
import certifi
from django.utils.translation import gettext as _

from packs import media
from packs.draft import ItemKind, Refused, is_web_url
from packs.limits import check_limit
from packs.linked_media.addresses import may_fetch_from
from packs.linked_media.pages import Needed, take_apart
from packs.workers import pool

WHOLE_SECONDS = 60
SILENT_SECONDS = 10
MOST_PAGE_FILES = 100
# Wikimedia, among others, refuses a client that does not name itself.
HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; jeopardy quiz server)"}
DECLARED_CHARSET = re.compile(rb"<meta[^>]+charset=[\"']?([\w-]+)", re.IGNORECASE)


class Fetched(NamedTuple):
    content: bytes
    extension: str


class _Reply(NamedTuple):
    content: bytes
    url: str
    media_type: str
    charset: str | None


def fetch(url: str, kind: ItemKind) -> Fetched:
    """Waits for the whole file, or raises Refused."""
    return asyncio.run(_Download().run(url, kind))


class _Download:
    """A page and its files share the limits."""

    def __init__(self) -> None:
        self.size = 0
        self.barred = False

    async def run(self, url: str, kind: ItemKind) -> Fetched:
        connector = aiohttp.TCPConnector(ssl=trust(), socket_factory=self._socket)
        timeouts = aiohttp.ClientTimeout(connect=SILENT_SECONDS, sock_read=SILENT_SECONDS)
        web = aiohttp.ClientSession(connector=connector, timeout=timeouts, headers=HEADERS)
        try:
            async with web, asyncio.timeout(WHOLE_SECONDS):
                reply = await self._get(web, url)
                extension, _kind = media.identify(reply.content[: media.HEAD_BYTES], kind)
                if extension == media.UNKNOWN:
                    raise Refused(_("This file is not a picture, a sound or a video."))
                if extension == "html":
                    return Fetched(await self._whole_page(web, reply), extension)
                return Fetched(reply.content, extension)
        except TimeoutError as error:
            raise Refused(_("It takes too long to load.")) from error
        except aiohttp.ClientResponseError as error:
            message = _("The site refuses to give it (error %(status)s).")
            raise Refused(message % {"status": error.status}) from error
        except (aiohttp.ClientError, ValueError) as error:
            if self.barred:
                message = _("The link leads into a private network. Add the file itself instead.")
                raise Refused(message) from error
            raise Refused(_("The site cannot be reached.")) from error

    def _socket(self, target: Any) -> socket.socket:
        """Checks the very address that is dialled, so no name or redirect can get around it."""
        family, kind, protocol, _name, address = target
        if not may_fetch_from(address[0]):
            self.barred = True
            raise PermissionError
        return socket.socket(family, kind, protocol)

    async def _get(self, web: aiohttp.ClientSession, url: str) -> _Reply:
        async with web.get(url, raise_for_status=True) as response:
            chunks = []
            async for chunk in response.content.iter_chunked(media.CHUNK_BYTES):
                self._count(len(chunk))
                chunks.append(chunk)
            return _Reply(
                b"".join(chunks), str(response.url), response.content_type, response.charset
            )

    def _count(self, size: int) -> None:
        self.size += size
        for setting in ("MAX_MEDIA_BYTES", "MAX_LINK_BYTES"):
            check_limit(self.size, setting, _("The linked file is too large."))

    async def _whole_page(self, web: aiohttp.ClientSession, page: _Reply) -> bytes:
        pieces = await asyncio.to_thread(pool.run, take_apart, _text(page), page.url)
        needed = dict.fromkeys(piece for piece in pieces if isinstance(piece, Needed))
        files = {file: await self._inline(web, file.url) for file in [*needed][:MOST_PAGE_FILES]}
        texts = [files.get(piece, "") if isinstance(piece, Needed) else piece for piece in pieces]
        # One file may be used many times over.
        self.size = 0
        self._count(sum(map(len, texts)))
        return codecs.BOM_UTF8 + "".join(texts).encode(errors="replace")

    async def _inline(self, web: aiohttp.ClientSession, url: str) -> str:
        """As in a browser, a page goes on without a file that fails."""
        with suppress(aiohttp.ClientError, ValueError):
            if is_web_url(url):
                file = await self._get(web, url)
                media_type = re.sub(r"[^\w/.+-]", "", file.media_type)
                return f"data:{media_type};base64,{b64encode(file.content).decode()}"
        return ""


def _text(page: _Reply) -> str:
    declared = DECLARED_CHARSET.search(page.content[: media.HEAD_BYTES])
    charset = page.charset or (declared[1].decode() if declared else "utf-8")
    with suppress(LookupError):
        return page.content.decode(charset, "replace").removeprefix("\ufeff")
    return page.content.decode("utf-8-sig", "replace")


@cache
def trust() -> ssl.SSLContext:
    """Python from python.org has no certificates of its own on macOS."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context
