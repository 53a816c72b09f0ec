"""Spreadsheets and pasted text. The content tells the format and the layout, never the name."""

import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from django.utils.translation import gettext as _

from packs import draft
from packs.formats.encoding import decode
from packs.formats.sheet.builder import Builder
from packs.formats.sheet.example import template
from packs.formats.sheet.layouts import read_delimited, read_sheets
from packs.formats.sheet.lost import losses
from packs.formats.sheet.writing import write_csv, write_xlsx
from packs.limits import check_limit

__all__ = ["Reading", "losses", "read", "read_text", "template", "write_csv", "write_xlsx"]

OLD_OFFICE = b"\xd0\xcf\x11\xe0"
DOCUMENTS = (b"%PDF", b"{\\rtf")
CONTROL = re.compile(r"[\x00-\x08\x0e-\x19]")


class Reading(NamedTuple):
    """`layout` is a phrase for the preview, such as "a row per question, separated by commas"."""

    pack: draft.Pack
    notes: list[draft.Note]
    layout: str


def read(path: Path, name: str) -> Reading:
    builder = Builder()
    try:
        with path.open("rb") as stream:
            start = stream.read(4096)
        if start.startswith(b"PK\x03\x04"):
            # Not at the top, since it imports openpyxl.
            from packs.formats.sheet.workbook import open_workbook

            with open_workbook(path, name) as sheets:
                layout = read_sheets(sheets, builder)
        else:
            _check_is_text(start, name)
            too_large = _("The file “%(name)s” is too large.") % {"name": name}
            check_limit(path.stat().st_size, "MAX_XML_BYTES", too_large)
            layout = read_delimited(decode(path.read_bytes()), builder)
    except OSError as error:
        message = _("“%(name)s” cannot be read: %(cause)s.")
        raise draft.Refused(message % {"name": name, "cause": error.strerror}) from error
    return Reading(*builder.finish(PurePosixPath(name).stem), layout)


def read_text(text: str) -> Reading:
    builder = Builder()
    layout = read_delimited(text, builder)
    return Reading(*builder.finish(_("Pasted questions")), layout)


def _check_is_text(start: bytes, name: str) -> None:
    text = decode(start)
    if start.startswith(OLD_OFFICE):
        message = _(
            "“%(name)s” is an old Office file, or has a password. "
            "Save it as .xlsx or CSV with no password."
        )
    elif start.startswith(DOCUMENTS):
        message = _("“%(name)s” is a document. Copy its questions and paste them as text.")
    elif re.match(r"\s*<(\?xml|!doctype|html|table)", text, re.IGNORECASE):
        message = _("“%(name)s” is a web page or XML. Save the table as .xlsx or CSV.")
    elif len(CONTROL.findall(text)) * 30 > len(text):
        message = _("“%(name)s” is neither a spreadsheet nor text. Use .xlsx, CSV or a text file.")
    else:
        return
    raise draft.Refused(message % {"name": name})
