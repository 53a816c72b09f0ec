"""Static files: read once, compressed in memory, and addressed by a version of them all.

The version is a folder in the address, so relative imports and CSS urls carry it along.

Not ServeStatic's manifest storage, which needs `collectstatic`: a build step, or 0.9 s more at a
start (this takes 0.02 s) and 13 MB to write. Nor does it know the joined files, without which a
phone's first visit takes 65 requests, where 34 are allowed.
"""

import asyncio
import gzip
import hashlib
import inspect
import re
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from servestatic.middleware import ServeStaticMiddleware

from jeopardy import compression
from jeopardy.joined_assets import scripts, styles
from jeopardy.joined_assets.sources import FOLDER, Sources

VERSION_DIGITS = 10
ADDRESS = re.compile(
    rf"{settings.STATIC_URL}(?:(?P<version>[0-9a-f]{{{VERSION_DIGITS}}})/)?(?P<name>.+)"
)
FOR_GOOD = f"max-age={settings.YEAR_SECONDS}, immutable"
# More than the site's pages name. Anyone can make up further lists of sheets.
JOINED_KEPT = 128


@dataclass(frozen=True)
class Asset:
    content: bytes

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.content).hexdigest()[:16]

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.content, mtime=0)


@cache
def snapshot() -> dict[str, Asset]:
    """Kept in memory, so that a file edited under a running server cannot pass as this version."""
    assets: dict[str, Asset] = {}
    for finder in finders.get_finders():
        for path, storage in finder.list([".*", "*~"]):
            asset = Asset(Path(storage.path(path)).read_bytes())
            assets.setdefault(Path(path).as_posix(), asset)
    return assets


@cache
def version() -> str:
    listing = sorted((name, asset.digest) for name, asset in snapshot().items())
    # Browsers keep a joined file for good, and it changes with the code that joins it too.
    joiners = [inspect.getsource(module) for module in (scripts, styles)]
    return hashlib.sha256(repr((listing, joiners)).encode()).hexdigest()[:VERSION_DIGITS]


def root() -> str:
    return f"{settings.STATIC_URL}{version()}/"


@lru_cache(maxsize=JOINED_KEPT)
def joined(name: str) -> Asset | None:
    sources = Sources({name: asset.content for name, asset in snapshot().items()}, root())
    text = (scripts if name.startswith("js/") else styles).join(name, sources)
    return None if text is None else Asset(text.encode())


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")


class AssetsMiddleware(ServeStaticMiddleware):  # type: ignore[misc]
    """An address with another version, or none, gets today's file and must be asked for again."""

    def __init__(self, get_response: object) -> None:
        super().__init__(get_response)
        # Reads the files now, and not on the event loop at the first request.
        version()

    async def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase
        address = ADDRESS.fullmatch(request.path_info)
        asset = address and await self._find(request, address["name"])
        if not address or not asset:
            response = await self.get_response(request)
        elif (file := self.files.get(self.static_prefix + address["name"])) and (
            request.method != "GET" or "Range" in request.headers
        ):
            response = await self.aserve(file, request)
        else:
            response = await self._whole(request, address["name"], asset)
            response["Cache-Control"] = FOR_GOOD if address["version"] == version() else "no-cache"
        return response

    async def _find(self, request: HttpRequest, name: str) -> Asset | None:
        if name.startswith(FOLDER) and request.method in ("GET", "HEAD"):
            return await asyncio.to_thread(joined, name.removeprefix(FOLDER))
        return snapshot().get(name)

    async def _whole(self, request: HttpRequest, name: str, asset: Asset) -> HttpResponseBase:
        content_type = self.media_types.get_type(name)
        if content_type.startswith("text/"):
            content_type += "; charset=utf-8"
        # Weak, because the plain and the compressed bytes share it.
        etag = f'W/"{asset.digest}"'
        response = HttpResponse(asset.content, content_type=content_type, headers={"ETag": etag})
        if compression.is_text(content_type):
            response["Vary"] = "Accept-Encoding"
            if compression.is_accepted(request):
                response.content = await asyncio.to_thread(lambda: asset.gzipped)
                response["Content-Encoding"] = "gzip"
        response["Content-Length"] = len(response.content)
        return get_conditional_response(request, etag=etag, response=response) or response
