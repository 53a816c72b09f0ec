"""What a table's columns hold, going by their content."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean

from packs.formats.blocks import MARK, Row, unmarked
from packs.formats.cells import RESPONSE, read_price
from packs.formats.drafting import options
from packs.formats.drafting.rounds import read_round
from packs.formats.sheet import headers

WIDEST = 60
WORDS_IN_A_SENTENCE = 4
POINTING = re.compile(r"\b(?i:this|these|he|she|it|it['’]s)\b")


class Column:
    def __init__(self, rows: Sequence[Row], index: int) -> None:
        self.index = index
        self.cells = [row.at(index) for row in rows]
        self.filled = list(filter(None, self.cells))
        self.words = mean(len(cell[:500].split()) for cell in self.filled or [""])
        self.numbers = [read_price(cell) for cell in self.filled]

    def share(self, pattern: re.Pattern[str] | str) -> float:
        found = sum(bool(re.search(pattern, cell)) for cell in self.filled)
        return found / (len(self.filled) or 1)

    @property
    def is_full(self) -> bool:
        return len(self.filled) > 0.7 * len(self.cells)

    @property
    def repeats(self) -> bool:
        return len(self.cells) > 1 and len(set(self.filled)) <= 0.7 * len(self.cells)

    @property
    def is_number(self) -> bool:
        return self.numbers.count(None) <= 0.2 * len(self.numbers)

    @property
    def is_price(self) -> bool:
        return self.is_number and all((number or 0) % 5 == 0 for number in self.numbers)

    @property
    def is_round(self) -> bool:
        labels = [read_round(cell) for cell in self.filled]
        rises = all(a.number <= b.number or b.final for a, b in pairwise(labels))
        return self.repeats and rises and all(0 < x.number < 10 or x.final for x in labels)

    @property
    def is_sentences(self) -> bool:
        is_long = self.words >= WORDS_IN_A_SENTENCE and not self.repeats
        return self.is_full and (is_long or self.share(r"\?") > 0.3)


def columns_of(rows: Sequence[Row]) -> list[Column]:
    width = min(max((len(row.cells) for row in rows), default=0), WIDEST)
    return [column for index in range(width) if (column := Column(rows, index)).filled]


def is_table(rows: Sequence[Row]) -> bool:
    """Sentences that were cut at their commas leave no cell that ends one, and no prices."""
    return any(
        column.is_price or (column.share(r"[?.]$") > 0.3 and column.index + 1 < len(rows[0].cells))
        for column in columns_of(rows)
    ) or (len(rows) > 2 and len(rows[0].cells) > 2 and any(c.repeats for c in columns_of(rows)))


def is_heading(first: Row, rows: Sequence[Row]) -> bool:
    """Whether a row of unknown words names the columns below it."""
    if any(read_price(cell) is not None for cell in first.cells):
        return False
    if sum(bool(len(cell) > 1 and headers.field_of(cell)) for cell in first.cells) > 1:
        return True
    if any("?" in cell or len(cell.split()) > 2 for cell in first.cells):
        return False
    return any(
        (column.is_number and len(rows) > 1 and read_price(first.at(column.index)) is None)
        or column.is_sentences
        for column in columns_of(rows)
        if first.at(column.index)
    )


def is_swapped(question: Column, answer: Column, *, archive: bool) -> bool:
    """The show calls its clue the answer, since the response is put as a question."""
    if archive:
        return answer.words > 1.5 * question.words and answer.words >= WORDS_IN_A_SENTENCE
    is_response = question.share(RESPONSE) > 0.7 and question.words < answer.words
    return is_response and (answer.index < question.index or answer.share(POINTING) >= 0.5)


def guess(rows: Sequence[Row], known: Sequence[str]) -> dict[int, str]:
    """Fields for the columns that `known` leaves blank."""
    free = [c for c in columns_of(rows) if c.index >= len(known) or not known[c.index]]
    found = {c.index: "media" for c in free if not any(map(unmarked, c.filled))}
    free = [column for column in free if column.index not in found]
    if "question" in known:
        asked = known.index("question")
    elif (question := _question(free, has_pictures=bool(found))) is not None:
        found[asked := question] = "question"
    else:
        return found
    before = [column for column in free if column.index < asked]
    after = [column for column in free if column.index > asked]
    if "answer" not in known:
        found |= _answers(after, rows) or _answer_before(before)
    for column in (*before, *after):
        if column.index not in found:
            taken = {*known, *found.values()}
            found[column.index] = _other(column, taken, is_before=column.index < asked)
    return found


def _question(columns: list[Column], has_pictures: bool) -> int | None:
    if asking := [column for column in columns if column.is_sentences]:
        return max(asking, key=lambda column: column.share(r"\?") > 0.3).index
    if pictures := [column for column in columns if column.share(MARK) > 0.5]:
        return pictures[0].index
    # With no sentences, only a flash card's two sides or a price before them tell the order.
    priced = [column.index for column in columns if column.is_price]
    texts = [c for c in columns if not c.is_number and c.index > min(priced, default=-1)]
    is_cards = sum(column.share(r"[^\W\d]") > 0.5 for column in columns) == 2
    is_cards = is_cards or (len(columns) == 2 and columns[0].words >= 2)
    return texts[0].index if texts and (is_cards or priced) and not has_pictures else None


def _answers(after: list[Column], rows: Sequence[Row]) -> dict[int, str]:
    """One column may name the right one among the others."""
    texts = [column for column in after if not (column.is_price and column.repeats)] or after
    for key in (texts[-1], texts[0]) if len(texts) > 2 else ():
        others = [column.index for column in texts if column is not key]
        choices = [options.Choice([row.at(i) for i in others], row.at(key.index)) for row in rows]
        way = options.likeliest_ways(choices)[0]
        if sum(bool(way(choice)) for choice in choices) > 0.8 * len(choices):
            return dict.fromkeys(others, "option") | {key.index: "answer"}
    if sum(column.is_full and not column.repeats and column.words < 5 for column in texts) > 2:
        return dict.fromkeys((column.index for column in texts), "option")
    answers = [column for column in texts if not column.is_price] or texts
    return {answers[0].index: "answer"} if answers else {}


def _answer_before(before: list[Column]) -> dict[int, str]:
    words = [column for column in before if not column.is_number and not column.repeats]
    return {words[-1].index: "answer"} if words else {}


def _other(column: Column, taken: set[str], *, is_before: bool) -> str:
    is_list = not is_before and column.words < 5 and "price" in taken
    fits = {
        "price": column.is_price,
        "round": column.is_round and is_before,
        "number": column.is_number,
        "theme": is_before or (column.repeats and column.is_full),
        "accepted": is_list and "option" not in taken,
    }
    return next((field for field, is_fit in fits.items() if is_fit and field not in taken), "")
