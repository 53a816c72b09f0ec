"""XML without namespaces, and the plain values in it."""

import codecs
import math
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext as _

from packs.draft import LARGEST_NUMBER, Refused
from packs.formats.archive import Archive


def parse(archive: Archive, entry: str) -> Element:
    name = {"name": entry}
    data = archive.read_document(entry)
    try:
        root: Element = fromstring(data.removeprefix(codecs.BOM_UTF8).lstrip())
    except DefusedXmlException as error:
        message = _("“%(name)s” declares XML entities, which are not allowed.")
        raise Refused(message % name) from error
    except (ParseError, LookupError, ValueError) as error:
        message = _("“%(name)s” is not valid XML: %(cause)s.")
        raise Refused(message % {**name, "cause": error}) from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def text(element: Element | None) -> str:
    return "" if element is None else "".join(element.itertext()).replace("\r\n", "\n").strip()


def texts(parent: Element, path: str) -> tuple[str, ...]:
    return tuple(filter(None, map(text, parent.iterfind(path))))


def attribute(element: Element, name: str) -> str:
    return element.get(name, "").strip()


def params(parent: Element, path: str) -> dict[str, Element]:
    return {attribute(param, "name"): param for param in parent.iterfind(path)}


def number(value: str) -> float | None:
    try:
        result = float("".join(value.split()).replace(",", "."))
    except ValueError:
        return None
    return result if math.isfinite(result) and abs(result) <= LARGEST_NUMBER else None


def integer(value: str) -> int | None:
    # In 1,000 and 1.000 the mark may or may not part thousands, so neither is guessed at.
    whole = value.removesuffix(".0")
    result = None if "," in whole or "." in whole else number(whole)
    return None if result is None else int(result)


def is_duration(value: str) -> bool:
    return all(number(part) is not None for part in value.split(":"))


def milliseconds(value: str) -> int:
    """Reads seconds, or hh:mm:ss; anything else is no duration."""
    seconds = 0.0
    for part in value.split(":"):
        amount = number(part)
        if amount is None or amount < 0:
            return 0
        seconds = min(seconds * 60 + amount, LARGEST_NUMBER / 1000)
    return round(seconds * 1000)
