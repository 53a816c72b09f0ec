"""Media on disk: what a file is, going by its content, and where it is kept."""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from django.conf import settings

from packs import durable, unclaimed_media
from packs.draft import ItemKind
from packs.limits import check_file_size

FOLDER = "packs"
HEAD_BYTES = 4096
CHUNK_BYTES = 1024 * 1024
UNKNOWN = "bin"

# Of several kinds, the first is taken unless the pack names another of them.
SIGNATURES: list[tuple[bytes, str, tuple[ItemKind, ...]]] = [
    (rb"\x89PNG\r\n", "png", ("image",)),
    (rb"\xff\xd8\xff", "jpg", ("image",)),
    (rb"GIF8[79]a", "gif", ("image",)),
    (rb"RIFF....WEBP", "webp", ("image",)),
    (rb"BM....\x00{4}", "bmp", ("image",)),
    (rb"\x00\x00\x01\x00[^\x00]\x00", "ico", ("image",)),
    (rb"II\*\x00|MM\x00\*", "tiff", ("image",)),
    (rb"....ftypavi[fs]", "avif", ("image",)),
    (rb"....ftyp(he[iv][cxms]|m[is]f1)", "heic", ("image",)),
    (rb"....ftypM4[AB] ", "m4a", ("audio",)),
    (rb"....ftypqt  ", "mov", ("video", "audio")),
    (rb"....(ftyp|moov|mdat)", "mp4", ("video", "audio")),
    (rb"\x1a\x45\xdf\xa3.{,64}webm", "webm", ("video", "audio")),
    (rb"\x1a\x45\xdf\xa3", "mkv", ("video", "audio")),
    (rb"OggS.{,200}\x80theora", "ogv", ("video", "audio")),
    (rb"OggS", "ogg", ("audio",)),
    (rb"fLaC", "flac", ("audio",)),
    (rb"RIFF....WAVE", "wav", ("audio",)),
    (rb"RIFF....AVI ", "avi", ("video",)),
    (rb"FLV\x01", "flv", ("video",)),
    (rb"\x30\x26\xb2\x75", "wmv", ("video", "audio")),
    (rb"\x00\x00\x01[\xba\xb3]", "mpg", ("video",)),
    (rb"\xff[\xf0\xf1\xf8\xf9]", "aac", ("audio",)),
    (rb"ID3[\x02-\x04]|\x00*\xff[\xe2\xe3\xf2-\xf5\xfa-\xfd]", "mp3", ("audio",)),
]
PAGE = re.compile(rb"<(!doctype\s+html|html|head|body)[\s>]", re.IGNORECASE)
DRAWING = re.compile(rb"<svg[\s>]")


class Stored(NamedTuple):
    path: str
    kind: ItemKind


def identify(head: bytes, claimed: ItemKind) -> tuple[str, ItemKind]:
    """The extension and the kind of a file that starts with `head`."""
    for signature, extension, kinds in SIGNATURES:
        if re.match(signature, head, re.DOTALL):
            return extension, claimed if claimed in kinds else kinds[0]
    # A page under a picture's name is a failed download, so a page has to be asked for.
    if claimed == "html" and head:
        return "html", "html"
    if DRAWING.search(head) and not PAGE.search(head):
        return "svg", "image"
    return UNKNOWN, claimed


def identify_file(path: Path, claimed: ItemKind) -> tuple[str, ItemKind]:
    with path.open("rb") as stream:
        return identify(stream.read(HEAD_BYTES), claimed)


def kind_of(path: str) -> ItemKind:
    """What a stored file is, if no fragment says."""
    extension = PurePosixPath(path).suffix.removeprefix(".")
    known = (kinds[0] for _signature, name, kinds in SIGNATURES if name == extension)
    return "html" if extension == "html" else next(known, "image")


def save(stream: IO[bytes], name: str, claimed: ItemKind, *, sync: bool = True) -> Stored:
    """Copies a stream to a new file, whose name tells a player nothing.

    Without `sync`, the caller syncs the file before a row names it.
    """
    chunk = stream.read(HEAD_BYTES)
    extension, kind = identify(chunk, claimed)
    with _new_file(extension, sync) as path, Path(settings.MEDIA_ROOT, path).open("xb") as output:
        while chunk:
            check_file_size(name, output.tell() + len(chunk))
            output.write(chunk)
            chunk = stream.read(CHUNK_BYTES)
    return Stored(path, kind)


def move_in(source: Path, extension: str) -> str:
    """As `save`, for a file that nobody else needs."""
    with _new_file(extension) as path:
        shutil.move(source, Path(settings.MEDIA_ROOT, path))
    return path


@contextmanager
def _new_file(extension: str, sync: bool = True) -> Iterator[str]:
    path = f"{FOLDER}/{secrets.token_hex(16)}.{extension}"
    target = Path(settings.MEDIA_ROOT, path)
    target.parent.mkdir(parents=True, exist_ok=True)
    unclaimed_media.note(path)
    try:
        yield path
        if sync:
            durable.sync(target)
    except BaseException:
        remove(path)
        raise


def remove(path: str) -> None:
    # The models import this module, and the renditions import the models.
    from packs.renditions import storage

    storage.remove(path)
    try:
        Path(settings.MEDIA_ROOT, path).unlink(missing_ok=True)
    except PermissionError:
        # Windows keeps a file that a screen is still fetching. A later sweep takes it.
        unclaimed_media.note(path)
    else:
        unclaimed_media.forget([path])
