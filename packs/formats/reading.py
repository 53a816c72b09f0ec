"""Chooses a file's reader. The content of the file decides its format."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path, PurePath
from zipfile import BadZipFile, is_zipfile

from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.formats import from_document, json_text, native, siq, svoyak, unsupported
from packs.formats.archive import Archive, open_archive
from packs.formats.blocks import Document, clean
from packs.formats.documents import json_lists, plain_text
from packs.formats.encoding import decode
from packs.formats.source import Source, shown_name
from packs.limits import check_file_size

HEAD_BYTES = 4096
ZIP = (b"PK\x03\x04", b"PK\x05\x06")
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
JSON_START = re.compile(r'\s*(```\w*\s*)?((\[\s*)*\{\s*["}]|\[\s*\[\s*["\d])')
PAGE_START = re.compile(
    r"\s*(<\?xml[^>]*>\s*)?<(!doctype|!--|html|head|body|meta|table|div|h\d|p\b)", re.I
)


@contextmanager
def read(path: Path, name: str | None, columns: Sequence[str]) -> Iterator[Source]:
    name = shown_name(path, name)
    title, suffix = PurePath(name).stem, PurePath(name).suffix.lower()
    head = _read_bytes(path, name, HEAD_BYTES)
    found: Source | Document
    if head.startswith(OLD_OFFICE):
        found = _read_old_office(path, name)
    elif (
        head.startswith(ZIP) or suffix in (".siq", ".zip") or (b"\0" in head and _ends_as_zip(path))
    ):
        with open_archive(path, name) as archive:
            found = _read_archive(archive, path, name)
            if isinstance(found, Source):
                yield found
                return
    else:
        unsupported.refuse_binary(head, name)
        found = _read_text(path, name)
    yield found if isinstance(found, Source) else from_document.read(found, title, columns)


def _read_archive(archive: Archive, path: Path, name: str) -> Source | Document:
    if archive.find("", native.DOCUMENT) and not archive.find("", "content.xml"):
        return native.read_zip(archive)
    is_ods = (
        b"opendocument.spreadsheet" in archive.read_document(entry)
        if (entry := archive.find("", "mimetype"))
        else False
    )
    if archive.find("word", "document.xml"):
        from packs.formats.documents.word import read as read_document
    elif archive.find("xl", "workbook.xml"):
        from packs.formats.documents.workbook import read_xlsx as read_document
    elif is_ods:
        from packs.formats.documents.workbook import read_ods as read_document
    else:
        unsupported.refuse_archive(archive, name)
        return siq.read(archive, fallback_title=PurePath(name).stem)
    archive.check_xml_size(name)
    with _damage_explained(name):
        return read_document(path)


def _read_old_office(path: Path, name: str) -> Document:
    from packs.formats.documents.workbook import read_xls

    content = _read_whole(path, name)
    unsupported.refuse_old_office(content, name)
    with _damage_explained(name):
        return read_xls(content)


def _read_text(path: Path, name: str) -> Source | Document:
    text = decode(_read_whole(path, name)).lstrip("\ufeff")
    if name.lower().endswith(".json") or JSON_START.match(text):
        value = json_text.parse(text, name)
        if isinstance(value, dict) and value.get("format") == native.NAME:
            return native.read_json(value)
        if svoyak.is_pack(value):
            return svoyak.read(value, name)
        with _damage_explained(name):
            return json_lists.read(value)
    if PAGE_START.match(text):
        from packs.formats.documents.web_page import read_html

        with _damage_explained(name):
            return read_html(clean(text))
    if text.startswith("{\\rtf"):
        with _damage_explained(name):
            return plain_text.read_rtf(text)
    unsupported.refuse_text(text[:HEAD_BYTES], name)
    return plain_text.read(text)


@contextmanager
def _damage_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (Refused, MemoryError):
        raise
    # The libraries meet a damaged file with exceptions of almost any type.
    except Exception as error:
        message = _("“%(name)s” is damaged or cut short. Open it and save it again.")
        raise Refused(message % {"name": name}) from error


def _ends_as_zip(path: Path) -> bool:
    try:
        return is_zipfile(path)
    except BadZipFile:
        return True


def _read_whole(path: Path, name: str) -> bytes:
    size = path.stat().st_size
    check_file_size(name, size, "MAX_XML_BYTES")
    return _read_bytes(path, name, size)


def _read_bytes(path: Path, name: str, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        message = _("“%(name)s” cannot be read: %(cause)s.")
        raise Refused(message % {"name": name, "cause": error.strerror}) from error
