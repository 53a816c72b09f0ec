"""JSON as editors save it, and the checks that both JSON formats share."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from django.utils.translation import gettext as _
from msgspec import Struct

from packs import draft
from packs.draft import LARGEST_NUMBER, Refused
from packs.limits import check_pack_size

# Strings are matched too, so that what only looks like a comment or a comma is passed over.
STRING = r'(?P<string>"(?:[^"\\]|\\.)*+"?)'
COMMENT = re.compile(rf"{STRING}|(?://|```)[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
LAST_COMMA = re.compile(rf"{STRING}|,(?=\s*+[}}\]])", re.DOTALL)

Shape = TypeVar("Shape")


def parse(text: str, name: str) -> Any:
    """A null is taken as a field that is not there."""
    try:
        document = _load(text)
        # Half of a surrogate pair passes for JSON, but no database takes it.
        msgspec.json.encode(document)
    except json.JSONDecodeError as error:
        message = _("“%(name)s” is not valid JSON: see line %(line)s, column %(column)s.")
        raise Refused(
            message % {"name": name, "line": error.lineno, "column": error.colno}
        ) from error
    except (ValueError, OverflowError, RecursionError) as error:
        message = _("“%(name)s” is not valid JSON: %(cause)s.")
        raise Refused(message % {"name": name, "cause": error}) from error
    return document


def _load(text: str) -> Any:
    """Forgives comments, a comma after the last entry, and the fence of a chat's code block."""
    decoder = json.JSONDecoder(object_pairs_hook=_fields, strict=False)
    try:
        return decoder.decode(text)
    except json.JSONDecodeError as error:
        # JSON Lines has a value on each line.
        if error.msg == "Extra data" and error.colno == 1 and text[error.pos] == "{":
            return decoder.decode("[" + re.sub(r"(?<=\})(?=\r?\n\s*\{)", ",", text) + "]")
        return decoder.decode(LAST_COMMA.sub(_blank, COMMENT.sub(_blank, text)))


def _blank(match: re.Match[str]) -> str:
    """Keeps lines and columns in place, for the sake of a later error's message."""
    return match["string"] or re.sub(r"[^\n]", " ", match[0])


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if value is None:
            continue
        if key in fields and fields[key] != value:
            message = _("The field “%(name)s” is given twice, with different values.")
            raise Refused(message % {"name": key.encode(errors="replace").decode()})
        fields[key] = value
    return fields


def convert(document: Any, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        message = _("The pack has a value that does not fit: %(cause)s.")
        raise Refused(message % {"cause": error}) from error


def unknown_fields(document: Any, converted: Any) -> list[draft.Note]:
    """Names, once each, the fields of the document that `convert` had no place for."""
    message = _("The unknown field “%(name)s” was left out.")
    names = dict.fromkeys(_unknown_fields(document, converted, ""))
    return [draft.Note(message=message % {"name": name}) for name in names]


def _unknown_fields(document: Any, converted: Any, path: str) -> Iterator[str]:
    if isinstance(converted, tuple):
        for entry, part in zip(document, converted, strict=True):
            yield from _unknown_fields(entry, part, path)
    elif isinstance(converted, Struct):
        known = dict(
            zip(converted.__struct_encode_fields__, converted.__struct_fields__, strict=True)
        )
        for key, value in document.items():
            if key not in known:
                yield f"{path}{key}"
            elif isinstance(value, dict | list):
                yield from _unknown_fields(value, getattr(converted, known[key]), f"{path}{key}.")


def check_bounds(pack: draft.Pack) -> None:
    themes = [theme for pack_round in pack.rounds for theme in pack_round.themes]
    cells = [question for theme in themes for question in theme.questions]
    gaps = sum(cell.gap for cell in cells)
    check_pack_size(rounds=len(pack.rounds), themes=len(themes), cells=len(cells), gaps=gaps)
    _check_number("difficulty", pack.difficulty or 0, -LARGEST_NUMBER)
    for cell in cells:
        _check_number("price", cell.price, -LARGEST_NUMBER)
        _check_number("deviation", cell.deviation)
        _check_number("answer_ms", cell.answer_ms)
        for amount in (cell.cat.minimum, cell.cat.maximum, cell.cat.step) if cell.cat else ():
            _check_number("cat", amount)
        for item in draft.items(cell):
            _check_number("duration_ms", item.duration_ms)


def _check_number(field: str, value: float, least: int = 0) -> None:
    if not least <= value <= LARGEST_NUMBER:
        message = _("The number %(value)s in the field “%(name)s” is out of range.")
        raise Refused(message % {"value": value, "name": field})
