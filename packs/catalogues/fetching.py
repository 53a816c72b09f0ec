"""Requests to a catalogue, within limits of size and time. Import it late, for aiohttp's sake."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import IO, TypeVar
from urllib.parse import urlencode, urljoin

import aiohttp
import msgspec
from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _

from packs import media, uploads
from packs.catalogues.catalogue import Catalogue, Fault
from packs.limits import check_limit
from packs.linked_media.fetching import HEADERS, trust

T = TypeVar("T")
Query = Mapping[str, str | int]
Arrived = Callable[[int, int | None], None]
"""Is told how many bytes have come, and how many the reply announced."""

CONNECT_SECONDS = 10
REPLY_SECONDS = 20
# A download earns a second more for each so many bytes, so only a trickle runs out of time.
SLOWEST_BYTES_A_SECOND = 20_000
KEPT_SECONDS = 60 * 60
MOST_REDIRECTS = 5
REDIRECTS = (301, 302, 303, 307, 308)
STATUS_FAULTS: dict[int, Fault] = {404: "gone", 410: "gone", 429: "busy"}


def get(catalogue: Catalogue, path: str, query: Query, shape: type[T]) -> T:
    """A JSON reply. Raises Refused."""
    url = f"{catalogue.url}/{path}?{urlencode(query)}"
    content = asyncio.run(_read(catalogue, url))
    try:
        return msgspec.json.decode(content, type=shape)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise catalogue.failure("malformed") from error


def remembered(key: str, shape: type[T], ask: Callable[[], T]) -> T:
    """For lists that seldom change, since a catalogue counts every request against the host."""
    plain = cache.get_or_set(f"catalogue:{key}", lambda: msgspec.to_builtins(ask()), KEPT_SECONDS)
    return msgspec.convert(plain, shape)


def download(catalogue: Catalogue, url: str, path: Path, arrived: Arrived) -> None:
    """Raises Refused, or whatever `arrived` does."""
    with uploads.disk_explained(), path.open("wb") as file:
        asyncio.run(_download(catalogue, url, file, arrived))


def check_pack_size(size: int) -> None:
    check_limit(size, "MAX_ARCHIVE_BYTES", _("The pack is too large."))


async def _read(catalogue: Catalogue, url: str) -> bytearray:
    content, too_large = bytearray(), _("The catalogue's reply is too large.")
    async with _opened(catalogue, url) as (reply, _deadline):
        check_limit(reply.content_length or 0, "MAX_XML_BYTES", too_large)
        async for chunk in reply.content.iter_chunked(media.CHUNK_BYTES):
            content += chunk
            check_limit(len(content), "MAX_XML_BYTES", too_large)
    return content


async def _download(catalogue: Catalogue, url: str, file: IO[bytes], arrived: Arrived) -> None:
    now = asyncio.get_running_loop().time
    earned_until, last_until = now() + REPLY_SECONDS, now() + settings.MAX_WORK_MINUTES * 60
    async with _opened(catalogue, url) as (reply, deadline):
        check_pack_size(reply.content_length or 0)
        uploads.check_room(reply.content_length or 0)
        async for chunk in reply.content.iter_chunked(media.CHUNK_BYTES):
            check_pack_size(file.tell() + len(chunk))
            file.write(chunk)
            arrived(file.tell(), reply.content_length)
            earned_until += len(chunk) / SLOWEST_BYTES_A_SECOND
            earned_until = min(earned_until, now() + REPLY_SECONDS, last_until)
            deadline.reschedule(earned_until)


@asynccontextmanager
async def _opened(
    catalogue: Catalogue, url: str
) -> AsyncIterator[tuple[aiohttp.ClientResponse, asyncio.Timeout]]:
    if not catalogue.url:
        raise catalogue.failure("off")
    web = aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=trust()),
        timeout=aiohttp.ClientTimeout(connect=CONNECT_SECONDS),
        headers=HEADERS,
    )
    try:
        async with (
            web,
            asyncio.timeout(REPLY_SECONDS) as deadline,
            await _follow(catalogue, web, url) as reply,
        ):
            if reply.status != 200:
                raise catalogue.failure(STATUS_FAULTS.get(reply.status, "down"))
            yield reply, deadline
    except (aiohttp.ClientError, TimeoutError, ValueError) as error:
        raise catalogue.failure(_fault(error)) from error


async def _follow(
    catalogue: Catalogue, web: aiohttp.ClientSession, url: str
) -> aiohttp.ClientResponse:
    """Follows redirects itself, so that each is checked before anything is sent."""
    for _hop in range(MOST_REDIRECTS + 1):
        own = catalogue.own(url)
        if own is None:
            raise catalogue.failure("away")
        reply = await web.get(own, allow_redirects=False)
        if reply.status not in REDIRECTS or "Location" not in reply.headers:
            return reply
        reply.close()
        url = urljoin(own, reply.headers["Location"])
    raise catalogue.failure("malformed")


def _fault(error: Exception) -> Fault:
    match error:
        case aiohttp.ClientSSLError():
            return "untrusted"
        case aiohttp.ClientConnectorError() | aiohttp.ConnectionTimeoutError():
            return "offline"
        case TimeoutError():
            return "slow"
        case aiohttp.ClientConnectionError() | aiohttp.ClientPayloadError():
            return "cut"
    return "malformed"
