"""Fetches a room's link once for all its screens, and sends them on to the room's own copy."""

import asyncio
import logging
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from pathlib import Path
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound, HttpResponseRedirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from packs.draft import Refused
from rooms.models import Room
from rooms.storage import linked_media, store

# The TV asks again after every move, and a dead link must not be dialled as often.
RETRY_SECONDS = 15

logger = logging.getLogger(__name__)

_threads = ThreadPoolExecutor(max_workers=8, thread_name_prefix="link")
_starting = threading.Lock()
_underway: dict[str, Future[Path | None]] = {}
_sources = lru_cache(maxsize=32)(linked_media.sources)


@require_safe
async def serve(request: HttpRequest, match_id: str, key: str) -> HttpResponse:
    found = await sync_to_async(_find)(match_id, key)
    # Shielded, so that one screen's leaving does not cancel it for the others.
    file = await asyncio.shield(asyncio.wrap_future(found)) if isinstance(found, Future) else found
    if file is None:
        message = _("The link could not be loaded.")
        return HttpResponseNotFound(message, content_type="text/plain; charset=utf-8")
    return HttpResponseRedirect(f"{settings.MEDIA_URL}rooms/{match_id}/{file.name}")


def _find(match_id: str, key: str) -> Path | Future[Path | None] | None:
    if not Room.objects.filter(match_id=match_id).exists() or key not in _sources(match_id):
        return None
    folder, source = store.media_folder(match_id), _sources(match_id)[key]
    with _starting:
        if found := _underway.get(key) or linked_media.kept(folder, key):
            return found
        if cache.get(f"failed-link:{key}"):
            return None
        _underway[key] = _threads.submit(_download, folder, key, *source)
        return _underway[key]


def _download(folder: Path, key: str, url: str, kind: Any) -> Path | None:
    try:
        return linked_media.keep(folder, key, url, kind)
    except Refused as refusal:
        logger.info("A link of a room failed: %s", refusal)
        cache.set(f"failed-link:{key}", True, RETRY_SECONDS)
        return None
    finally:
        with _starting:
            del _underway[key]
