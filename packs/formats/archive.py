"""The zip of a pack: its limits, and finding an entry however its name was written."""

import re
import shutil
import struct
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from packs.draft import Note, Refused
from packs.limits import check_file_size, check_limit

ENCRYPTED_FLAG = 0x1
UTF8_FLAG = 0x800
# An entry's comment that starts so holds the name that the file had before an export.
NAME_MARK = b"jeopardy-name:"
DAMAGE = (BadZipFile, EOFError, NotImplementedError, ValueError, struct.error, zlib.error)
NOT_MEDIA = re.compile(
    r"(^|/)(content\.xml|\[content_types\]\.xml|quality\.marker|thumbs\.db|\.ds_store)$"
    r"|(^|/)(texts|__macosx|_rels)/"
)


class Archive:
    """Entries are known by their names in the zip, and are never unpacked under those names."""

    def __init__(self, zip_file: ZipFile) -> None:
        self._zip = zip_file
        self._used: set[str] = set()
        self._names = {
            entry.filename: _spellings(entry)
            for entry in zip_file.infolist()
            if entry.filename and not entry.filename.endswith(("/", "\\"))
        }
        self._exact: dict[str, str] = {}
        self._loose: dict[str, str] = {}
        self._anywhere: dict[str, str] = {}
        spellings = [
            (rank, name, entry)
            for entry, names in self._names.items()
            for rank, name in enumerate(names)
        ]
        for _rank, name, entry in sorted(spellings, key=lambda spelling: spelling[0]):
            *folders, file = _loosen(name)
            self._exact.setdefault(name, entry)
            self._loose.setdefault("/".join([*folders[-1:], file]), entry)
            self._anywhere.setdefault(file, entry)

    def find(self, folder: str, name: str) -> str | None:
        exact = self._exact.get(f"{folder}/{name}" if folder else name)
        if exact:
            return exact
        files = [_loosen(spelling)[-1] for spelling in (name, unquote(name))]
        candidates = [self._loose.get(f"{folder.casefold()}/{file}") for file in files]
        candidates += [self._anywhere.get(file) for file in files]
        return next(filter(None, candidates), None)

    def find_media(self, folder: str, name: str) -> str | None:
        entry = self.find(folder, name)
        if entry:
            self._used.add(entry)
        return entry

    def original_name(self, entry: str) -> str | None:
        comment = self._zip.getinfo(entry).comment
        if not comment.startswith(NAME_MARK):
            return None
        return comment.removeprefix(NAME_MARK).decode(errors="replace")

    def unused_notes(self) -> list[Note]:
        message = _("No question uses the file “%(name)s”; it was left out.")
        return [
            Note(message=message % {"name": names[0]})
            for entry, names in self._names.items()
            if entry not in self._used and not NOT_MEDIA.search("/".join(_loosen(names[0])))
        ]

    def read_document(self, entry: str) -> bytes:
        check_file_size(entry, self.size(entry), "MAX_XML_BYTES")
        with self.open(entry) as stream:
            return stream.read(self.size(entry))

    def check_xml_size(self, name: str) -> None:
        """For a document that a library will parse whole."""
        parts = (entry for entry in self._names if entry.endswith((".xml", ".rels")))
        check_file_size(name, sum(map(self.size, parts)), "MAX_XML_BYTES")

    def size(self, entry: str) -> int:
        return self._zip.getinfo(entry).file_size

    @contextmanager
    def open(self, entry: str) -> Iterator[IO[bytes]]:
        try:
            with self._zip.open(entry) as stream:
                yield stream
        except DAMAGE as error:
            message = _("The archive is damaged: “%(name)s” cannot be unpacked.")
            raise Refused(message % {"name": self._names[entry][0]}) from error


@contextmanager
def open_archive(path: Path, name: str) -> Iterator[Archive]:
    try:
        check_limit(path.stat().st_size, "MAX_ARCHIVE_BYTES", _("The archive is too large."))
        zip_file = ZipFile(path)
    except OSError as error:
        message = _("“%(name)s” cannot be read: %(cause)s.")
        raise Refused(message % {"name": name, "cause": error.strerror}) from error
    except DAMAGE as error:
        if name.lower().endswith((".siq", ".zip")):
            message = _("“%(name)s” is not a pack: it is not a zip archive, or is cut short.")
        else:
            message = _("“%(name)s” is damaged or cut short. Open it and save it again.")
        raise Refused(message % {"name": name}) from error
    with zip_file:
        _check_entries(zip_file.infolist(), path.stat().st_size)
        yield Archive(zip_file)


def add_file(archive: ZipFile, entry: str, location: Path, original_name: str = "") -> None:
    """Media is compressed already, so it is streamed in as it is."""
    info = ZipInfo.from_file(location, entry, strict_timestamps=False)
    info.comment = NAME_MARK + original_name[:1000].encode()
    with location.open("rb") as source, archive.open(info, "w") as target:
        shutil.copyfileobj(source, target, 1024 * 1024)


def _check_entries(entries: list[ZipInfo], archive_bytes: int) -> None:
    check_limit(len(entries), "MAX_ARCHIVE_ENTRIES", _("The archive holds too many files."))
    # zipfile never gives more than an entry's stated size, so these sizes can be trusted.
    unpacked = sum(entry.file_size for entry in entries)
    check_limit(unpacked, "MAX_UNPACKED_BYTES", _("The archive is too large when unpacked."))
    for entry in entries:
        names = _spellings(entry)
        if entry.flag_bits & ENCRYPTED_FLAG:
            raise Refused(_("The archive is protected by a password."))
        if any(".." in re.split(r"[/\\]", name) for name in names):
            message = _("The path “%(name)s” leads out of the archive.")
        # Other methods unpack without a bound on memory, and SIGame does not write them.
        elif entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            message = _("“%(name)s” has an unusual compression. Zip the pack again with Deflate.")
        elif not 0 <= entry.header_offset < archive_bytes:
            message = _("The archive is damaged: “%(name)s” cannot be unpacked.")
        else:
            continue
        raise Refused(message % {"name": names[0]})


def _spellings(entry: ZipInfo) -> list[str]:
    """What the entry's name may stand for, the likeliest first."""
    names = [entry.filename]
    if not entry.flag_bits & UTF8_FLAG:
        # With no flag, zipfile has read the name as cp437, whatever it was written in.
        names = [*_decodings(entry.filename), entry.filename]
    once = [unquote(name) for name in names]
    twice = [unquote(name) for name in once]
    return list(dict.fromkeys([*once, *names, *twice]))


def _decodings(name: str) -> Iterator[str]:
    for encoding in ("utf-8", "cp866", "cp1251"):
        with suppress(UnicodeError):
            yield name.encode("cp437").decode(encoding)


def _loosen(name: str) -> list[str]:
    folded = unicodedata.normalize("NFC", name).casefold()
    return [part.strip().lstrip("@") for part in re.split(r"[/\\]", folded)]
