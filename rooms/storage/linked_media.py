"""A room's linked media, under addresses that tell a guest nothing.

The links stay in the saved options and are replaced as those are read, so no running match holds
one. The server fetches only what an open room's own questions link to.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from packs import durable
from packs.draft import Refused
from packs.limits import check_limit
from rooms.models import RoomOptions

# JSON escapes the quotes inside a text, so this can match nothing but a fragment's own fields.
LINK = re.compile(
    r'(?P<head>"kind":"(?P<kind>image|audio|video|html)","value":)'
    r'(?P<url>"(?i:https?)://(?:[^"\\]|\\.)*")'
)
PREFIX = "web-"


def hide(options: str, match_id: str) -> str:
    return LINK.sub(lambda link: link["head"] + _address(match_id, _key(match_id, link)), options)


def restore(options: str, match_id: str) -> str:
    """Puts back what `hide` took out, for questions that go on to another match."""
    urls = {_address(match_id, key): link["url"] for key, link in _links(match_id)}
    hidden = re.compile(_address(re.escape(match_id), r"\w+"))
    return hidden.sub(lambda found: urls.get(found[0], found[0]), options)


def sources(match_id: str) -> dict[str, tuple[str, Any]]:
    """The link and the kind of media behind each key."""
    return {key: (msgspec.json.decode(link["url"]), link["kind"]) for key, link in _links(match_id)}


def kept(folder: Path, key: str) -> Path | None:
    return next(folder.glob(f"{PREFIX}{key}.*"), None)


def keep(folder: Path, key: str, url: str, kind: Any) -> Path:
    """Downloads the link into the room's media folder, or raises Refused."""
    from packs.linked_media.fetching import fetch

    try:
        so_far = sum(file.stat().st_size for file in folder.glob(f"{PREFIX}*"))
        check_limit(so_far, "MAX_UNPACKED_BYTES", _("The linked file is too large."))
        content, extension = fetch(url, kind)
        folder.mkdir(parents=True, exist_ok=True)
        file = folder / f"{PREFIX}{key}.{extension}"
        with durable.replacing(file) as unfinished:
            unfinished.write_bytes(content)
    except OSError as error:
        raise Refused(str(error)) from error
    return file


def _links(match_id: str) -> Iterator[tuple[str, re.Match[str]]]:
    open_room = RoomOptions.objects.filter(room__match_id=match_id, room__closed_at=None)
    for options in open_room.values_list("data", flat=True):
        yield from ((_key(match_id, link), link) for link in LINK.finditer(options))


def _key(match_id: str, link: re.Match[str]) -> str:
    """Keyed, or a guest could try the addresses of likely answers against it."""
    digest = salted_hmac("rooms.linked_media", match_id + link[0], algorithm="sha256")
    return digest.hexdigest()[:24]


def _address(match_id: str, key: str) -> str:
    return f'"{settings.MEDIA_URL}rooms/{match_id}/web/{key}"'
