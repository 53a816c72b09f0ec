"""The <info> of any level, with the authors and sources that it points to."""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from packs import draft
from packs.formats.siq.document import attribute, text, texts


class Credits:
    def __init__(self, documents: Iterable[Element]) -> None:
        self._records: dict[str, str] = {}
        for document in documents:
            for record in document.iter():
                # The schema puts the fields in <Authors> itself; real packs have <Author> in it.
                if record.tag in ("Author", "Authors") and record.get("id"):
                    self._records[attribute(record, "id")] = _author(record)
                elif record.tag in ("Source", "Sources") and record.get("id"):
                    self._records[attribute(record, "id")] = _source(record)

    def info(self, parent: Element) -> draft.Info:
        info = parent.find("info")
        if info is None:
            return draft.Info()
        return draft.Info(
            authors=tuple(map(self._resolve, texts(info, "authors/author"))),
            sources=tuple(map(self._resolve, texts(info, "sources/source"))),
            comment=text(info.find("comments")),
            host_comment=text(info.find("showmanComments")),
        )

    def _resolve(self, credit: str) -> str:
        key, _mark, extra = credit.removeprefix("@").partition("#")
        record = self._records.get(key) if credit.startswith("@") else None
        if not record:
            return credit
        return f"{record}, {extra.strip()}" if extra.strip() else record


def _join(record: Element, separator: str, *fields: str) -> str:
    return separator.join(filter(None, (text(record.find(field)) for field in fields)))


def _author(record: Element) -> str:
    return _join(record, " ", "Name", "SecondName", "Surname")


def _source(record: Element) -> str:
    return _join(record, ", ", "Author", "Title", "City", "Publish", "Year")
