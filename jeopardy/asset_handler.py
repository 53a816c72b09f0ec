"""Answers for static files from memory, on the event loop.

Not a middleware: Django starts a thread for every request before the first of those runs.
"""

import asyncio
import io
import re
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.middleware.security import SecurityMiddleware
from django.utils.cache import get_conditional_response
from servestatic.media_types import MediaTypes
from servestatic.responders import StaticFile

from jeopardy import assets, compression
from jeopardy.joined_assets.sources import FOLDER

ADDRESS = re.compile(
    rf"{settings.STATIC_URL}(?:(?P<version>[0-9a-f]{{{assets.VERSION_DIGITS}}})/)?(?P<name>.+)"
)
FOR_GOOD = f"max-age={settings.YEAR_SECONDS}, immutable"
METHODS = ("GET", "HEAD")
MEDIA_TYPES = MediaTypes()
# More than the site's pages name. Anyone can make up further lists of sheets.
TEXTS_KEPT = 256

_packer = ThreadPoolExecutor(1, "assets")


class AssetHandler(ASGIHandler):
    """Django's handler, which goes on to the site with whatever is not a static file."""

    def __init__(self) -> None:
        super().__init__()
        self.security = SecurityMiddleware(self.get_response)
        # Reads the files now, and not on the event loop at the first request.
        assets.version()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        address = ADDRESS.fullmatch(scope["path"])
        asset = address and await _find(address["name"])
        if not address or not asset:
            await super().__call__(scope, receive, send)
            return
        request, response = self.create_request(scope, io.BytesIO())
        if request:
            answer = self.security.process_request(request) or _answer(request, address, asset)
            response = self.security.process_response(request, answer)
        assert response is not None
        await self.send_response(response, send)


async def _find(name: str) -> assets.Asset | None:
    if not compression.is_text(MEDIA_TYPES.get_type(name)):
        return assets.snapshot().get(name)
    if name not in assets.snapshot() and not name.startswith(FOLDER):
        return None
    packing = _packing(name)
    if not packing.done():
        # Other phones wait for the same file, so one that leaves must not cancel it.
        await asyncio.shield(asyncio.wrap_future(packing))
    return packing.result()


@lru_cache(maxsize=TEXTS_KEPT)
def _packing(name: str) -> Future[assets.Asset | None]:
    """A text is joined and compressed once, however many ask, and off the event loop."""
    return _packer.submit(_pack, name)


def _pack(name: str) -> assets.Asset | None:
    asset = assets.snapshot().get(name) or assets.joined(name.removeprefix(FOLDER))
    # Reading `gzipped` is what compresses it.
    return asset if asset and asset.gzipped else None


def _answer(request: HttpRequest, address: re.Match[str], asset: assets.Asset) -> HttpResponse:
    """An address with another version, or none, gets today's file and must be asked for again."""
    if request.method not in METHODS:
        return HttpResponseNotAllowed(METHODS)
    content_type = MEDIA_TYPES.get_type(address["name"])
    if content_type.startswith("text/"):
        content_type += "; charset=utf-8"
    is_todays = address["version"] == assets.version()
    # Weak, because the plain and the compressed bytes share it.
    etag = f'W/"{asset.digest}"'
    headers = {
        "Accept-Ranges": "bytes",
        "Cache-Control": FOR_GOOD if is_todays else "no-cache",
        "ETag": etag,
    }
    response = HttpResponse(asset.content, content_type=content_type, headers=headers)
    if compression.is_text(content_type):
        response["Vary"] = "Accept-Encoding"
    # A weak tag cannot show that the client's other parts are of this file, but a version does.
    if "Range" in request.headers and (is_todays or "If-Range" not in request.headers):
        _cut(response, request.headers["Range"])
    elif compression.is_text(content_type) and compression.is_accepted(request):
        response.content = asset.gzipped
        response["Content-Encoding"] = "gzip"
    response["Content-Length"] = len(response.content)
    return get_conditional_response(request, etag=etag, response=response) or response


def _cut(response: HttpResponse, asked: str) -> None:
    """Safari plays no sound without this. Several ranges, or nonsense, get the whole file."""
    try:
        first, last = StaticFile.parse_byte_range(asked)
    except ValueError:
        return
    size = len(response.content)
    if part := range(size)[first : None if last is None else last + 1]:
        response.status_code = 206
        response["Content-Range"] = f"bytes {part[0]}-{part[-1]}/{size}"
    else:
        response.status_code = 416
        response["Content-Range"] = f"bytes */{size}"
        response["Cache-Control"] = "no-cache"
    response.content = response.content[part.start : part.stop]
