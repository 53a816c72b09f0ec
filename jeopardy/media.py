"""Serves uploaded files. jeopardy.access has already kept guests out of the packs' folder."""

import asyncio

import servestatic.utils
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponseBase
from servestatic import ServeStaticASGI
from servestatic.middleware import ServeStaticMiddleware

# Each block is a trip to a thread, and at the default 8 KB a video keeps the event loop busy.
servestatic.utils.ASGI_BLOCK_SIZE = 256 * 1024

# Under nosniff, a file of a type that ServeStatic does not know might not be played.
EXTRA_TYPES = {
    ".aac": "audio/aac",
    ".flac": "audio/flac",
    ".m4a": "audio/mp4",
    ".mkv": "video/x-matroska",
    ".ogv": "video/ogg",
    ".opus": "audio/ogg",
    ".wav": "audio/wav",
}


async def serve(request: HttpRequest) -> HttpResponseBase:
    files = ServeStaticASGI(
        application=None,
        root=settings.MEDIA_ROOT,
        prefix=settings.MEDIA_URL,
        autorefresh=True,
        allow_all_origins=False,
        mimetypes=EXTRA_TYPES,
    )
    file = await asyncio.to_thread(files.find_file, request.path_info)
    if file is None:
        raise Http404
    response: HttpResponseBase = await ServeStaticMiddleware.aserve(file, request)
    # Without allow-same-origin, an uploaded page or SVG runs as a stranger to our cookies.
    response["Content-Security-Policy"] = "sandbox allow-scripts"
    response["Cache-Control"] = "private, max-age=3600"
    response["Accept-Ranges"] = "bytes"
    return response
