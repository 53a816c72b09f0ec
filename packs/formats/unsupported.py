"""Files that hold no questions we can read, each refused by its true name and with a way out."""

import re
from typing import NoReturn

from django.utils.translation import gettext as _

from packs.draft import Refused
from packs.formats.archive import Archive

CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")
MEDIA = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF|ID3[\x02-\x04]|OggS|fLaC|....ftyp", re.DOTALL)
GIFT = re.compile(
    r"^\$CATEGORY:|^::.{1,200}::|\{\s*[=~][^{}]{1,500}\}|\{(?:T|F|TRUE|FALSE)\}", re.M
)
YAML = re.compile(r"^(?:rounds|questions):\s*\n\s*- \w+:", re.MULTILINE)


def refuse_archive(archive: Archive, name: str) -> None:
    if archive.find("ppt", "presentation.xml"):
        _refuse(name, _("a PowerPoint presentation"), _paste())
    if archive.find("xl", "workbook.bin"):
        _refuse(name, _("a binary Excel workbook"), _save_as(".xlsx"))
    if archive.find("Index", "Document.iwa") or archive.find("", "Index.zip"):
        _refuse(name, _("a Pages, Numbers or Keynote file"), _("Export it for Word or Excel."))
    if archive.find("", "collection.anki2"):
        _refuse(name, _("an Anki deck"), _("In Anki, export its notes as plain text."))
    if archive.find("", "mimetype"):
        _refuse(name, _("an OpenDocument text or presentation"), _save_as(".docx"))


def refuse_old_office(content: bytes, name: str) -> None:
    """Such a file is a small file system, and the names in it are in UTF-16."""

    def holds(stream: str) -> bool:
        return f"{stream}\0".encode("utf-16-le") in content

    if holds("EncryptedPackage"):
        _refuse(name, _("protected by a password"), _("Save it with no password."))
    if holds("WordDocument"):
        _refuse(name, _("an old Word document"), _save_as(".docx"))
    if holds("PowerPoint Document"):
        _refuse(name, _("a PowerPoint presentation"), _paste())


def refuse_binary(head: bytes, name: str) -> None:
    if head.startswith(b"%PDF"):
        _refuse(name, _("a PDF document"), _paste())
    if MEDIA.match(head):
        advice = _("Open a pack in the editor, and drop it on a theme.")
        _refuse(name, _("a picture, a sound or a video"), advice)
    if head.startswith((b"Rar!", b"7z\xbc\xaf", b"\x1f\x8b")):
        _refuse(name, _("an archive"), _("Unpack it, and choose the file with the questions."))


def refuse_text(top: str, name: str) -> None:
    if len(CONTROL.findall(top)) * 30 > len(top):
        _refuse(name, _("neither a document, a table nor text"), _paste())
    if len(GIFT.findall(top)) * 8 > top.count("\n\n") + 1:
        _refuse(name, _("in Moodle's GIFT format"), _("In Moodle, export it as Aiken."))
    if YAML.search(top):
        _refuse(name, _("YAML, such as SIQuester exports"), _save_as(".siq"))
    if top.lstrip().startswith("<?xml") and "<html" not in top:
        _refuse(name, _("an XML file"), _("Save it as .siq, .xlsx or CSV."))


def _paste() -> str:
    return _("Copy its questions and paste them as text.")


def _save_as(extension: str) -> str:
    return _("Open it and save it as %(extension)s.") % {"extension": extension}


def _refuse(name: str, what: str, advice: str) -> NoReturn:
    message = _("“%(name)s” cannot be imported, since it is %(what)s. %(advice)s")
    raise Refused(message % {"name": name, "what": what, "advice": advice})
