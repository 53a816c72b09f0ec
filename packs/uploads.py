"""Files that arrive in slices, each in a folder of its own until something takes it."""

import errno
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

import msgspec
from django.conf import settings
from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.limits import check_file_size

Purpose = Literal["media", "pack"]

SLICE_BYTES = 1024 * 1024
ABANDONED_SECONDS = 6 * 60 * 60
LONGEST_NAME = 200
ID = re.compile(r"[0-9a-f]{32}")


class Upload(msgspec.Struct, frozen=True):
    id: str
    name: str
    size: int
    purpose: Purpose

    @property
    def path(self) -> Path:
        return _root() / self.id / "content"


def slice_bytes() -> int:
    return int(min(SLICE_BYTES, settings.MAX_BODY_BYTES))


def begin(name: str, size: int, purpose: Purpose) -> Upload:
    name = _short_name(name)
    if size <= 0:
        raise Refused(_("The file “%(name)s” is empty.") % {"name": name})
    check_file_size(name, size, "MAX_MEDIA_BYTES" if purpose == "media" else "MAX_ARCHIVE_BYTES")
    sweep()
    with disk_explained():
        upload = Upload(new_folder().name, name, size, purpose)
        with _discarded_on_error(upload):
            check_room(size)
            upload.path.touch()
            upload.path.with_name("about.json").write_bytes(msgspec.json.encode(upload))
    return upload


def check_room(size: int) -> None:
    """A file and the pack's own copy of it exist side by side for a moment. Raises OSError."""
    if shutil.disk_usage(_root()).free < 2 * size:
        raise OSError(errno.ENOSPC, "")


def write(upload_id: str, offset: int, content: bytes) -> None:
    """A slice whose answer was lost comes again, and lands on itself."""
    upload = _find(upload_id)
    with disk_explained(), _discarded_on_error(upload), upload.path.open("r+b") as file:
        if not 0 <= offset <= upload.path.stat().st_size or offset + len(content) > upload.size:
            raise Refused(_("The file did not arrive whole. Send it again."))
        file.seek(offset)
        file.write(content)


def finished(upload_id: str, purpose: Purpose) -> Upload:
    upload = _find(upload_id)
    if upload.purpose != purpose or upload.path.stat().st_size != upload.size:
        discard(upload_id)
        raise Refused(_("The file did not arrive whole. Send it again."))
    return upload


def discard(upload_id: str) -> None:
    if ID.fullmatch(upload_id):
        shutil.rmtree(_root() / upload_id, ignore_errors=True)


def new_folder() -> Path:
    """Scratch space beside the media, since the system's temporary folder may be in memory."""
    folder = _root() / secrets.token_hex(16)
    folder.mkdir(parents=True)
    return folder


@contextmanager
def scratch() -> Iterator[Path]:
    folder = new_folder()
    try:
        yield folder
    finally:
        discard(folder.name)


def sweep(older_than_seconds: float = ABANDONED_SECONDS) -> None:
    long_ago = time.time() - older_than_seconds
    for folder in _root().glob("*"):
        with suppress(OSError):
            if all(path.stat().st_mtime <= long_ago for path in [folder, *folder.iterdir()]):
                discard(folder.name)


@contextmanager
def disk_explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            message = _("The server's disk is full. Free some space and try again.")
        else:
            cause = error.strerror or error
            message = _("The file could not be saved: %(cause)s.") % {"cause": cause}
        raise Refused(message) from error


@contextmanager
def _discarded_on_error(upload: Upload) -> Iterator[None]:
    try:
        yield
    except BaseException:
        discard(upload.id)
        raise


def _root() -> Path:
    return Path(settings.DATA_DIR, "uploads")


def _find(upload_id: str) -> Upload:
    if ID.fullmatch(upload_id):
        with suppress(OSError, msgspec.DecodeError):
            about = (_root() / upload_id / "about.json").read_bytes()
            return msgspec.json.decode(about, type=Upload)
    raise Refused(_("The uploaded file is no longer on the server. Send it again."))


def _short_name(name: str) -> str:
    """Cut in the middle, because the extension tells the format."""
    name = re.sub(r"[\x00-\x1f\x7f]", "", re.split(r"[/\\]", name)[-1])
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[: half - 1]}…{name[-half:]}"
