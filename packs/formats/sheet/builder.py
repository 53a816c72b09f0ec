"""Gathers questions into rounds and themes, and keeps each note with its row and place."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from packs import draft
from packs.formats.sheet.cells import Row, excerpt, fold, name_key, read_price
from packs.limits import check_limit, check_question_count

MOST_NOTES = 500
ERROR = re.compile(r"#(N/A|Н/Д|DIV/0!|ДЕЛ/0!|(NAME|ИМЯ)\?|(REF|VALUE|ССЫЛКА|ЗНАЧ)!)")
FINALS = {"final", "финал", "finaljeopardy", "finalround", "финальный", "финальныйраунд"}
SHOW_ROUNDS = {
    "jeopardy": 1,
    "single": 1,
    "double": 2,
    "doublejeopardy": 2,
    "triple": 3,
    "triplejeopardy": 3,
}


class RoundLabel(NamedTuple):
    """What a round's cell says. `number` is 0 when the cell gives none."""

    name: str = ""
    number: int = 0
    final: bool = False


def read_round(text: str) -> RoundLabel:
    word = fold(text)
    if word in FINALS:
        return RoundLabel(name="" if text.islower() else text, final=True)
    if number := re.fullmatch(r"(\d{1,3})(?:[.,]0*)?", text):
        return RoundLabel(number=int(number[1]))
    if named := re.fullmatch(r"(?:round|раунд)(\d\d?)|(\d\d?)й?раунд", word):
        return RoundLabel(name=text, number=int(named[1] or named[2]))
    if word in SHOW_ROUNDS:
        return RoundLabel(name="" if text.islower() else text, number=SHOW_ROUNDS[word])
    return RoundLabel(name=text)


def round_key(label: RoundLabel) -> RoundLabel:
    """`2`, `Round 2` and `double` are one round, and a blank is the first."""
    if not label.name:
        return label._replace(number=label.number or int(not label.final))
    said = read_round(label.name)
    return label._replace(name="" if said.number or said.final else name_key(label.name))


@dataclass
class OpenTheme:
    name: str
    position: int
    comment: str = ""
    questions: list[draft.Question] = field(default_factory=list)


@dataclass
class OpenRound:
    label: RoundLabel
    number: int
    position: int
    themes: dict[tuple[str, int], OpenTheme] = field(default_factory=dict)


class Builder:
    """With `only_round`, everything goes into one round of that number."""

    def __init__(self, only_round: int = 0) -> None:
        self.title = ""
        self.sheet = ""
        self._only_round = only_round
        self._rounds: dict[RoundLabel, OpenRound] = {}
        self._notes: list[draft.Note] = []
        self._faults = 0
        self._questions = 0

    def note(self, message: str, row: int = 0, place: draft.Place | None = None) -> None:
        self._faults += 1
        # A question can have a few faults; a file with more than that is no pack.
        check_limit(self._faults // 4, "MAX_QUESTIONS", _("The file has too many faulty rows."))
        if len(self._notes) == MOST_NOTES:
            return
        if row:
            pattern = (
                _("Sheet “%(sheet)s”, row %(row)s: %(fault)s")
                if self.sheet
                else _("Row %(row)s: %(fault)s")
            )
            message = pattern % {"sheet": self.sheet, "row": row, "fault": message}
        self._notes.append(draft.Note(message=message, place=place))

    def leave_out(self, row: Row) -> None:
        message = _("“%(text)s” is not a question, and was left out.")
        self.note(message % {"text": excerpt(" | ".join(row.filled()))}, row.number)

    def preamble(self, row: Row) -> None:
        """A row above the table: the first lone cell is the pack's title."""
        filled = row.filled()
        if len(filled) == 1 and not self._rounds and not self.title and not self._only_round:
            self.title = " ".join(filled[0].split())
        elif filled != [self.title]:
            self.leave_out(row)

    def add(
        self,
        row: Row,
        label: RoundLabel,
        theme_name: str,
        price: str,
        question: draft.Question,
        *,
        theme_comment: str = "",
        column: int = 0,
    ) -> None:
        """`column` keeps apart a grid's themes of one name."""
        self._questions += 1
        check_question_count(self._questions)
        pack_round = self._round(label)
        theme = pack_round.themes.setdefault(
            (name_key(theme_name), column), OpenTheme(theme_name, len(pack_round.themes))
        )
        theme.comment = theme.comment or theme_comment
        place = (pack_round.position, theme.position, len(theme.questions))
        faults = list(dict.fromkeys([*row.faults, *_faults(question)]))
        amount = read_price(price)
        if amount is None:
            amount = 0 if pack_round.label.final else (place[2] + 1) * 100 * pack_round.number
            if price.strip("-–—"):
                message = _("“%(text)s” is not a price, so the question costs %(price)s.")
                faults.append(message % {"text": excerpt(price), "price": amount})
        theme.questions.append(replace(question, price=amount))
        for fault in faults:
            self.note(fault, row.number, place)

    def finish(self, fallback_title: str) -> tuple[draft.Pack, list[draft.Note]]:
        if not self._rounds:
            causes = [note.message for note in self._notes[:3]]
            raise draft.Refused(" ".join([_("No questions were found."), *causes]))
        rounds = list(self._rounds.values())
        if not any(each.label.name for each in rounds):
            rounds.sort(key=lambda each: (not each.label.number and each.label.final, each.number))
        moved = {each.position: index for index, each in enumerate(rounds)}
        notes = [
            replace(note, place=(moved[note.place[0]], *note.place[1:])) if note.place else note
            for note in self._notes
        ]
        if more := self._faults - len(notes):
            message = ngettext("And %(count)s more note.", "And %(count)s more notes.", more)
            notes.append(draft.Note(message=message % {"count": more}))
        title = self.title or fallback_title
        return draft.Pack(title=title, rounds=tuple(map(_close, rounds))), notes

    def _round(self, label: RoundLabel) -> OpenRound:
        if self._only_round:
            label = RoundLabel(number=self._only_round)
        position = len(self._rounds)
        return self._rounds.setdefault(
            round_key(label), OpenRound(label, label.number or position + 1, position)
        )


def plain_question(text: str, answer: str, accepted: tuple[str, ...] = ()) -> draft.Question:
    return draft.Question(
        content=(draft.Item(text=text),) if text else (),
        right=tuple(filter(None, (answer, *accepted))),
    )


def _faults(question: draft.Question) -> list[str]:
    if question.cat and question.cat.told == "no_question":
        return []
    faults = []
    if not question.content:
        faults.append(_("The question is empty."))
    if not question.right:
        faults.append(_("There is no answer."))
    if any(
        "\ufffd" in text for text in (*(item.text for item in question.content), *question.right)
    ):
        faults.append(_("Some letters are unreadable. Save the file as UTF-8."))
    if question.right and ERROR.fullmatch(question.right[0]):
        faults.append(_("A cell shows the error “%(text)s”.") % {"text": question.right[0]})
    return faults


def _close(pack_round: OpenRound) -> draft.Round:
    themes = tuple(
        draft.Theme(
            name=theme.name,
            questions=tuple(theme.questions),
            info=draft.Info(comment=theme.comment),
        )
        for theme in pack_round.themes.values()
    )
    return draft.Round(name=pack_round.label.name, final=pack_round.label.final, themes=themes)
