"""The <info> of any level, with the authors and sources that it points to."""

from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from packs import draft
from packs.formats.siq.document import attribute, text, texts

AUTHOR = ("Name", "SecondName", "Surname")
SOURCE = ("Author", "Title", "City", "Publish", "Year")


class Credits:
    def __init__(self, documents: Iterable[Element]) -> None:
        self._records: dict[str, str] = {}
        self._homes: dict[str, str] = {}
        self._used: set[str] = set()
        for document in documents:
            for record in document.iter():
                # The schema puts the fields in <Authors> itself; real packs have <Author> in it.
                if record.tag in ("Author", "Authors") and record.get("id"):
                    self._records[attribute(record, "id")] = _join(record, " ", *AUTHOR)
                    self._homes[attribute(record, "id")] = _join(record, ", ", "City", "Country")
                elif record.tag in ("Source", "Sources") and record.get("id"):
                    self._records[attribute(record, "id")] = _join(record, ", ", *SOURCE)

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

    def left_out(self) -> Iterator[str]:
        """Ask once every <info> has been read."""
        for key, record in self._records.items():
            if record and key not in self._used:
                message = _("Nothing refers to the author or source “%(name)s”; it was left out.")
                yield message % {"name": record}
            elif home := self._homes.get(key):
                message = _("Where the author %(name)s lives (%(home)s) was left out.")
                yield message % {"name": record, "home": home}

    def _resolve(self, credit: str) -> str:
        key, _mark, extra = credit.removeprefix("@").partition("#")
        record = self._records.get(key) if credit.startswith("@") else None
        if not record:
            return credit
        self._used.add(key)
        return f"{record}, {extra.strip()}" if extra.strip() else record


def _join(record: Element, separator: str, *fields: str) -> str:
    return separator.join(filter(None, (text(record.find(field)) for field in fields)))
