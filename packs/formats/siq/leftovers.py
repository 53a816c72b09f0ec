"""What the XML holds and a draft has no place for, so that the report can name it."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from packs.formats.siq.document import text

# Each tag that is read: its attributes, its children, and those of them that may repeat.
KNOWN = {
    tag: tuple(set(names.split()) for names in parts)
    for tag, *parts in [
        (
            "package",
            "name version id date publisher contactUri difficulty restriction language logo "
            "generator",
            "tags files info global rounds",
            "tags files global rounds",
        ),
        ("tags", "", "tag", "tag"),
        ("info", "", "authors sources comments showmanComments", "authors sources"),
        ("authors", "", "author", "author"),
        ("sources", "", "source", "source"),
        ("rounds", "", "round", "round"),
        ("round", "name type", "info themes", "themes"),
        ("themes", "", "theme", "theme"),
        ("theme", "name", "info questions", "questions"),
        ("questions", "", "question", "question"),
        (
            "question",
            "price type",
            "info type scenario script params right wrong",
            "scenario script params right wrong",
        ),
        ("type", "name", "param", "param"),
        ("scenario", "", "atom", "atom"),
        ("atom", "type time", "", ""),
        ("params", "", "param", "param"),
        ("param", "name type isRef", "param item numberSet", "param item"),
        ("item", "type isRef placement duration waitForFinish", "", ""),
        ("right", "", "answer", "answer"),
        ("wrong", "", "answer", "answer"),
    ]
}
KEEP_INNER_TEXT = ("atom", "item")
SHOWN_CHARACTERS = 200


def leftovers(top: Element) -> Iterator[str]:
    """Does not go down into questions: each is asked about on its own, as it has a place."""
    found: dict[str, str] = {}
    pending = [top]
    while pending:
        element = pending.pop()
        attributes, children, repeated = KNOWN[element.tag]
        for name, value in element.items():
            if name not in attributes and not name.startswith("{") and value.strip():
                found.setdefault(f"{element.tag}/@{name}", value)
        seen = set()
        for child in () if element.tag in KEEP_INNER_TEXT else element:
            if child.tag not in children or (child.tag in seen and child.tag not in repeated):
                if value := text(child) or " ".join(child.attrib.values()):
                    found.setdefault(f"{element.tag}/{child.tag}", value)
            elif child.tag in KNOWN and child.tag != "question":
                pending.append(child)
            seen.add(child.tag)
    for name, value in found.items():
        yield left_out(name, value)


def left_out(name: str, value: str) -> str:
    if len(value) > SHOWN_CHARACTERS:
        value = f"{value[:SHOWN_CHARACTERS]}…"
    message = _("“%(name)s” has no place here and was left out: %(value)s")
    return message % {"name": name, "value": value}
