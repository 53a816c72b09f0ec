"""Our own format: a draft as versioned JSON, alone or zipped with its media."""

from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec import Struct
from msgspec.structs import replace

from packs import draft
from packs.draft import Refused
from packs.formats import json_text
from packs.formats.archive import Archive, add_file
from packs.formats.encoding import decode
from packs.formats.source import Source, no_files

NAME = "jeopardy-pack"
VERSION = 1
DOCUMENT = "pack.json"
FOLDER = "media"


class Header(Struct, frozen=True):
    format: str
    version: int


class Wrapper(Header, frozen=True):
    pack: draft.Pack


def read_json(document: Any) -> Source:
    pack, notes = _unwrap(document, None)
    return Source(pack, notes, no_files, _("Our JSON, without media"))


def read_zip(archive: Archive) -> Source:
    data = archive.read_document(archive.find_media("", DOCUMENT) or DOCUMENT)
    pack, notes = _unwrap(json_text.parse(decode(data), DOCUMENT), archive)
    return Source(pack, notes + archive.unused_notes(), archive.open, _("Our archive, with media"))


def _unwrap(document: Any, archive: Archive | None) -> tuple[draft.Pack, list[draft.Note]]:
    if not isinstance(document, dict) or document.get("format") != NAME:
        raise Refused(_("This JSON is not a pack: its format is not “%(name)s”.") % {"name": NAME})
    version = json_text.convert(document, Header).version
    if version > VERSION:
        message = _(
            "The pack is in version %(version)s of the format, and this program reads up to "
            "version %(known)s. Update the program."
        )
        raise Refused(message % {"version": version, "known": VERSION})
    wrapper = json_text.convert(document, Wrapper)
    json_text.check_bounds(wrapper.pack)
    draft.map_items(wrapper.pack, _check_cut_and_crop)

    def locate(item: draft.Item) -> draft.Item:
        """A reference is only ever a key into the archive, and never a path on this computer."""
        item = replace(item, length_ms=0)
        if item.url and not draft.is_web_url(item.url):
            item = replace(item, url="", name=item.name or item.url)
        if not item.file:
            return item
        entry = archive and archive.find_media(FOLDER, item.file.removeprefix(f"{FOLDER}/"))
        if entry:
            return replace(item, file=entry)
        return replace(item, file="", name=item.name or item.file)

    notes = json_text.unknown_fields(document, wrapper)
    for place, question in draft.places(wrapper.pack):
        if question.cat and question.kind != "cat":
            message = _("The question is not a cat, so its cat's terms were left out.")
            notes.append(draft.Note(message=message, place=place))
    return draft.map_items(wrapper.pack, locate), notes


def _check_cut_and_crop(item: draft.Item) -> draft.Item:
    named = {"name": item.name or item.file or item.url or item.text}
    end_ms = item.end_ms or draft.LARGEST_NUMBER
    if not 0 <= item.start_ms < end_ms <= draft.LARGEST_NUMBER:
        message = _("The cut of “%(name)s” must start at 0 or later, and end after it starts.")
        raise Refused(message % named)
    crop = item.crop or draft.Crop()
    if not (0 <= crop.left < crop.right <= 1 and 0 <= crop.top < crop.bottom <= 1):
        message = _("The crop of “%(name)s” must be a part of the picture, in shares from 0 to 1.")
        raise Refused(message % named)
    return item


def write_json(pack: draft.Pack, stream: IO[bytes]) -> None:
    stream.write(_encode(draft.map_items(pack, lambda item: replace(item, file=""))))


def write_zip(pack: draft.Pack, stream: IO[bytes], media_root: Path) -> None:
    entries: dict[str, str] = {}

    def rename(item: draft.Item) -> draft.Item:
        if not item.file:
            return item
        entry = f"{FOLDER}/{len(entries) + 1:04}{PurePosixPath(item.file).suffix}"
        return replace(item, file=entries.setdefault(item.file, entry))

    with ZipFile(stream, "w") as archive:
        archive.writestr(DOCUMENT, _encode(draft.map_items(pack, rename)), ZIP_DEFLATED)
        for file, entry in entries.items():
            add_file(archive, entry, media_root / file)


def _encode(pack: draft.Pack) -> bytes:
    return msgspec.json.format(msgspec.json.encode(Wrapper(NAME, VERSION, pack))) + b"\n"


def json_losses(pack: draft.Pack) -> list[str]:
    count = len({item.file for _place, item in draft.media_items(pack) if item.file})
    message = ngettext(
        "%(count)s media file is left out, and only its name is kept. A .zip holds media.",
        "%(count)s media files are left out, and only their names are kept. A .zip holds media.",
        count,
    )
    return [message % {"count": count}] if count else []
