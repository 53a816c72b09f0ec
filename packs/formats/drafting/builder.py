"""Collects found questions and notes, and makes packs of them with each note in its place."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from packs import draft
from packs.boards import PRICE_STEP
from packs.formats.blocks import Document, Row, Table, unmarked
from packs.formats.cells import excerpt, read_price
from packs.formats.drafting import onto_boards
from packs.formats.drafting.entries import Entry, OpenRound, OpenTheme, Spot
from packs.formats.drafting.pictures import with_media
from packs.formats.drafting.rounds import RoundLabel
from packs.formats.drafting.wagers import restore_values
from packs.limits import check_limit, check_question_count

MOST_NOTES = 500
ERROR = re.compile(r"#(N/A|Н/Д|DIV/0!|ДЕЛ/0!|(NAME|ИМЯ)\?|(REF|VALUE|ССЫЛКА|ЗНАЧ)!)")
TEMPLATE = re.compile(r"(?i)\btemplate$")
NO_PRICE = {"", "-", "–", "—", "none", "null"}
# With fewer clues to a show, and many shows, the file is a sample and not a season.
CLUES_IN_A_SHOW, FEW_SHOWS = 5, 10


class _Note(NamedTuple):
    row: int
    message: str
    entry: Entry | None


class Builder:
    """`open_round` takes the questions that the text puts in no round, and is given no name."""

    def __init__(self, document: Document, open_round: RoundLabel | None = None) -> None:
        self.document = document
        self.details = draft.Pack(title=document.title)
        self.sheet = ""
        self.has_wagers = False
        self.entries: list[Entry] = []
        self.open_round = open_round
        self._is_titled = bool(document.title)
        self._notes = [_Note(0, message, None) for message in document.notes[:MOST_NOTES]]
        self._faults = len(document.notes)

    def note(self, message: str, row: int = 0, entry: Entry | None = None) -> None:
        self._faults += 1
        # A question can have a few faults; a file with more than that is no pack.
        check_limit(self._faults // 4, "MAX_QUESTIONS", _("The file has too many faulty rows."))
        if len(self._notes) >= MOST_NOTES:
            return
        if row:
            pattern = (
                _("Sheet “%(sheet)s”, row %(row)s: %(fault)s")
                if self.sheet
                else _("Row %(row)s: %(fault)s")
            )
            message = pattern % {"sheet": self.sheet, "row": row, "fault": message}
        self._notes.append(_Note(row, message, entry))

    def leave_out(self, row: Row) -> None:
        message = _("“%(text)s” is not a question, and was left out.")
        self.note(message % {"text": excerpt(" | ".join(row.filled()))}, row.number)

    def preamble(self, row: Row) -> None:
        """What stands above the questions: the first lone line is the pack's title."""
        text, *more = (" ".join(unmarked(cell).split()) for cell in row.filled())
        is_title = 0 < len(text) <= 120 and not more and not text.endswith(":")
        if is_title and not (self.entries or self._is_titled or self.open_round):
            self.details = replace(self.details, title="" if TEMPLATE.search(text) else text)
            self._is_titled = True
        elif more or text != self.details.title or not text:
            self.leave_out(row)

    def add(self, row: Row, spot: Spot, price: str, question: draft.Question) -> None:
        check_question_count(len(self.entries) + 1)
        question = with_media(question, self.document)
        faults = [*row.faults, *_faults(question)]
        if self.document.marked(spot.theme + spot.round.name + spot.theme_info.comment):
            faults.append(_("A picture in a heading was left out."))
        label = spot.round._replace(name=unmarked(spot.round.name))
        spot = spot._replace(
            round=self.open_round if self.open_round and not any(label) else label,
            theme=unmarked(spot.theme),
            theme_info=replace(spot.theme_info, comment=unmarked(spot.theme_info.comment)),
        )
        entry = Entry(spot, question, read_price(price))
        if entry.price is None and price.casefold() not in NO_PRICE:
            message = _("“%(text)s” is not a price, so the question is priced by its place.")
            faults.append(message % {"text": excerpt(price)})
        self.entries.append(entry)
        for fault in dict.fromkeys(faults):
            self.note(fault, row.number, entry)

    def finish(self, fallback_title: str) -> list[tuple[draft.Pack, list[draft.Note]]]:
        packs: list[tuple[draft.Pack, list[draft.Note]]] = []
        places: dict[Entry | None, tuple[int, draft.Place | None]] = {None: (0, None)}
        for title, entries in self._by_pack(self.details.title or fallback_title).items():
            rounds = list(self._boards(entries))
            for index, board in enumerate(rounds):
                for row, theme in enumerate(board.themes):
                    for column, entry in enumerate(theme.entries):
                        places[entry] = len(packs), (index, row, column)
            packs.append(
                (replace(self.details, title=title, rounds=tuple(self._close(rounds))), [])
            )
        if sum(isinstance(block, Table) for block in self.document.blocks) < 2:
            self._notes.sort(key=lambda note: note.row)
        for _row, message, noted in self._notes:
            pack, place = places[noted]
            packs[pack][1].append(draft.Note(message=message, place=place))
        if more := self._faults - len(self._notes):
            message = ngettext("And %(count)s more note.", "And %(count)s more notes.", more)
            packs[0][1].append(draft.Note(message=message % {"count": more}))
        return packs

    def _by_pack(self, title: str) -> dict[str, list[Entry]]:
        shows = len({entry.spot.show for entry in self.entries})
        least = CLUES_IN_A_SHOW * shows if shows > FEW_SHOWS else shows + 1
        by_show = shows > 1 and len(self.entries) >= least
        packs = defaultdict(list)
        for entry in self.entries:
            parts = entry.spot.pack or title, entry.spot.show if by_show else ""
            packs["" if self.open_round else ", ".join(filter(None, parts))].append(entry)
        return packs

    def _boards(self, entries: list[Entry]) -> Iterator[OpenRound]:
        for pack_round in onto_boards.gather(entries, by_number=self.has_wagers):
            if self.has_wagers:
                restore_values(pack_round)
            yield from onto_boards.deal(pack_round)

    def _close(self, rounds: list[OpenRound]) -> Iterator[draft.Round]:
        number, nameless = 0, count(1)
        for board in rounds:
            label = board.label
            number = max(number + (not label.final), label.number)
            step = 0 if label.final else PRICE_STEP * board.number
            for theme in board.themes:
                theme.name = theme.name or _("Theme %(number)s") % {"number": next(nameless)}
            themes = tuple(_theme(theme, step) for theme in board.themes)
            name = "" if label is self.open_round else label.title(number)
            yield draft.Round(name=name, final=label.final, themes=themes)


def plain_question(text: str, answer: str, accepted: tuple[str, ...] = ()) -> draft.Question:
    return draft.Question(
        content=(draft.Item(text=text),) if text else (),
        right=tuple(filter(None, (answer, *accepted))),
    )


def _theme(theme: OpenTheme, step: int) -> draft.Theme:
    questions = tuple(
        replace(entry.question, price=step * place if entry.price is None else entry.price)
        for place, entry in enumerate(theme.entries, 1)
    )
    return draft.Theme(name=theme.name, questions=questions, info=theme.info)


def _faults(question: draft.Question) -> list[str]:
    if question.cat and question.cat.told == "no_question":
        return []
    faults = []
    texts = (*(item.text for item in question.content), *question.right)
    if not question.content:
        faults.append(_("The question is empty."))
    if not question.right and not question.answer_content:
        faults.append(_("There is no answer."))
    if any("\ufffd" in text for text in texts):
        faults.append(_("Some letters are unreadable. Save the file as UTF-8."))
    for text in filter(ERROR.fullmatch, texts):
        faults.append(_("A cell shows the error “%(text)s”.") % {"text": text})
    return faults
