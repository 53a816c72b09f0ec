"""Static files: read once, compressed in memory, and addressed by a version of them all.

The version is a folder in the address, so relative imports and CSS urls carry it along.

Not ServeStatic's manifest storage, which needs `collectstatic`: a build step, or 0.9 s more at a
start (this takes 0.02 s) and 13 MB to write. Nor does it know the joined files, without which a
phone's first visit takes 65 requests, where 34 are allowed.
"""

import gzip
import hashlib
import inspect
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage

from jeopardy.joined_assets import scripts, styles
from jeopardy.joined_assets.sources import Sources

VERSION_DIGITS = 10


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
            asset = Asset(Path(storage.location, path).read_bytes())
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


def joined(name: str) -> Asset | None:
    sources = Sources({name: asset.content for name, asset in snapshot().items()}, root())
    text = (scripts if name.startswith("js/") else styles).join(name, sources)
    return None if text is None else Asset(text.encode())


class VersionedStorage(StaticFilesStorage):
    def url(self, name: str | None) -> str:
        return super().url(f"{version()}/{name}")
