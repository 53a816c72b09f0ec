"""The tree of a pack: package, rounds, themes."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element

from django.utils.translation import gettext as _

from packs import draft
from packs.formats.archive import Archive
from packs.formats.siq.content import ContentReader
from packs.formats.siq.credits import Credits
from packs.formats.siq.document import attribute, integer, number, parse, texts
from packs.formats.siq.leftovers import left_out, leftovers
from packs.formats.siq.question import GAP_PRICE, read_question
from packs.limits import check_pack_size

NEWEST_VERSION = 5
BOARD_TYPES = ("", "standart", "table")
FINAL_TYPES = ("final", "themelist")
THEMES = "rounds/round/themes/theme"


def read_package(archive: Archive, fallback_title: str) -> tuple[draft.Pack, list[draft.Note]]:
    entry = archive.find("", "content.xml")
    if entry is None:
        raise draft.Refused(_("This is not a SIGame pack: the archive has no content.xml."))
    root = parse(archive, entry)
    if root.tag != "package":
        raise draft.Refused(_("This is not a SIGame pack: content.xml holds no package."))
    _check_size(root)
    reader = PackageReader(archive, root)
    return reader.read(fallback_title), reader.notes


def _check_size(root: Element) -> None:
    cells = root.findall(f"{THEMES}/questions/question")
    gaps = sum(attribute(cell, "price") == str(GAP_PRICE) for cell in cells)
    rounds, themes = root.findall("rounds/round"), root.findall(THEMES)
    check_pack_size(rounds=len(rounds), themes=len(themes), cells=len(cells), gaps=gaps)


class PackageReader:
    def __init__(self, archive: Archive, root: Element) -> None:
        self.notes: list[draft.Note] = []
        self._archive = archive
        self._root = root
        self._credits = Credits([*self._credit_files(), *root.iterfind("global")])

    def read(self, fallback_title: str) -> draft.Pack:
        root = self._root
        version = attribute(root, "version")
        if (number(version) or 0) > NEWEST_VERSION:
            message = _("The pack is of the newer version %(version)s, and was read as version 5.")
            self._note(message % {"version": version})
        logo = attribute(root, "logo")
        rounds = enumerate(root.iterfind("rounds/round"))
        pack = draft.Pack(
            title=attribute(root, "name") or fallback_title,
            language=attribute(root, "language"),
            date=attribute(root, "date"),
            publisher=attribute(root, "publisher"),
            contact=attribute(root, "contactUri"),
            difficulty=integer(attribute(root, "difficulty")),
            restriction=attribute(root, "restriction"),
            tags=texts(root, "tags/tag"),
            logo=ContentReader(self._archive, self._note).media("image", logo) if logo else None,
            rounds=tuple(self._round(element, index) for index, element in rounds),
            info=self._credits.info(root),
        )
        for message in self._left_out(pack):
            self._note(message)
        self.notes.extend(self._archive.unused_notes())
        return pack

    def _left_out(self, pack: draft.Pack) -> Iterator[str]:
        root = self._root
        if identifier := attribute(root, "id"):
            yield _("The pack's SIGame id, %(id)s, was left out.") % {"id": identifier}
        if pack.difficulty is None and (difficulty := attribute(root, "difficulty")):
            yield left_out("package/@difficulty", difficulty)
        for element in root.iterfind("rounds/round"):
            name = attribute(element, "type")
            if name.lower() not in (*BOARD_TYPES, *FINAL_TYPES):
                message = _("The round “%(round)s”, of the unknown type “%(name)s”, is a board.")
                yield message % {"round": attribute(element, "name"), "name": name}
        yield from self._credits.left_out()
        yield from leftovers(root)

    def _round(self, element: Element, round_index: int) -> draft.Round:
        themes = enumerate(element.iterfind("themes/theme"))
        final = attribute(element, "type").lower() in FINAL_TYPES
        return draft.Round(
            name=attribute(element, "name"),
            final=final,
            themes=tuple(self._theme(theme, round_index, index, final) for index, theme in themes),
            info=self._credits.info(element),
        )

    def _theme(
        self, element: Element, round_index: int, theme_index: int, final: bool
    ) -> draft.Theme:
        questions = (
            self._question(question, (round_index, theme_index, index), final)
            for index, question in enumerate(element.iterfind("questions/question"))
        )
        return draft.Theme(
            name=attribute(element, "name"),
            questions=tuple(questions),
            info=self._credits.info(element),
        )

    def _question(self, element: Element, place: draft.Place, final: bool) -> draft.Question:
        info = self._credits.info(element)
        note = partial(self._note, place=place)
        return read_question(element, info, self._archive, note, final=final)

    def _credit_files(self) -> Iterator[Element]:
        for name in ("authors.xml", "sources.xml"):
            entry = self._archive.find("Texts", name)
            if entry and self._archive.size(entry):
                yield parse(self._archive, entry)

    def _note(self, message: str, place: draft.Place | None = None) -> None:
        self.notes.append(draft.Note(message=message, place=place))
