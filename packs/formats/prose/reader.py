"""Goes through a document from top to bottom, keeping track of its round and theme."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec.structs import replace

from packs import draft
from packs.formats.blocks import Line, Row, Table, unmarked
from packs.formats.cells import name_key
from packs.formats.drafting.builder import Builder
from packs.formats.drafting.entries import Spot
from packs.formats.drafting.rounds import RoundLabel
from packs.formats.prose import answer_lists, answers, bars, four_s, labels, outline
from packs.formats.prose.labels import Piece
from packs.formats.prose.question import Question, joined, lines_of

ReadTable = Callable[[Table, Builder, Spot], None]
# A name, and a sentence in brackets.
REMARKED = re.compile(r"([^()]+) (\((?:[^\s()]+ ){3}.*)")
HEADINGS = ("title", "round", "section", "theme", "table")


def read(blocks: Sequence[Line | Table], builder: Builder, read_table: ReadTable) -> bool:
    """Says whether any question stood outside the tables."""
    pieces = _pieces(blocks)
    tables = iter(block for block in blocks if isinstance(block, Table))
    reader = _Reader(builder, pieces)
    for piece in pieces:
        reader.take(piece)
        if piece.kind == "table":
            read_table(next(tables), builder, reader.spot)
    reader.close()
    return any(piece.kind == "question" for piece in pieces)


def _pieces(blocks: Sequence[Line | Table]) -> list[Piece]:
    lines = [block for block in blocks if isinstance(block, Line)]
    if len(lines) == len(blocks) and four_s.is_written_in(line.text for line in lines):
        return list(outline.join_labels(list(four_s.pieces(lines))))
    if bars.is_written_in(lines):
        pieces = list(_split(blocks, lambda line: [labels.read_line(line.text, line)]))
        pieces = answers.parted(pieces, {piece: bars.read(piece) for piece in pieces})
        return list(outline.outline(pieces))
    pieces = outline.mark_options(list(_split(blocks, labels.split_line)))
    outline.doubt_numbers(pieces)
    pieces = answer_lists.unfold(list(outline.split_cells(pieces)))
    pieces = list(answers.from_ticks(pieces))
    if not any(piece.kind == "answer" for piece in pieces):
        pieces = answers.from_lines(pieces)
    _turn_round(pieces)
    pieces = list(outline.outline(list(outline.join_labels(pieces))))
    _lift_themes(pieces)
    _doubt_finals(pieces)
    return pieces


def _split(
    blocks: Sequence[Line | Table], split: Callable[[Line], Iterable[Piece]]
) -> Iterator[Piece]:
    for block in blocks:
        if isinstance(block, Table):
            yield Piece("table", "…", Line(""))
        elif block.text.strip("-_=*—– \t|:"):
            yield from split(block)


def _turn_round(pieces: list[Piece]) -> None:
    """As on the show, the clue may be called the answer and the response the question."""
    said = [piece for piece in pieces if piece.kind in ("question", "answer")]
    if [piece.kind for piece in said] == ["answer", "question"] * (len(said) // 2):
        for piece in said:
            piece.kind = "question" if piece.kind == "answer" else "answer"


def _lift_themes(pieces: list[Piece]) -> None:
    """Where each question names its category below itself, the name moves above it."""
    order = [piece.kind for piece in pieces if piece.kind in ("question", "theme")]
    if not order or order != ["question", "theme"] * (len(order) // 2):
        return
    start = 0
    for index, piece in enumerate(pieces):
        if piece.kind == "question":
            start = index
        elif piece.kind == "theme":
            pieces[start : index + 1] = [piece, *pieces[start:index]]


def _doubt_finals(pieces: list[Piece]) -> None:
    """A tournament's final has whole themes, and is played as any other round."""
    counts: Counter[str] = Counter()
    for piece in reversed(pieces):
        counts[piece.kind] += 1
        if piece.kind == "round":
            if counts["question"] > 2 * max(counts["theme"], 1):
                piece.round = piece.round._replace(final=False)
            counts.clear()


def _numbers_are_prices(pieces: list[Piece]) -> bool:
    numbers = [piece.number for piece in pieces if piece.kind == "question" and piece.number]
    return sum(number % 10 == 0 for number in numbers) * 2 > len(numbers)


class _Reader:
    def __init__(self, builder: Builder, pieces: list[Piece]) -> None:
        self.builder = builder
        self.spot = Spot()
        self.priced = _numbers_are_prices(pieces)
        self.themes = sum(piece.kind == "theme" for piece in pieces)
        self.question: Question | None = None
        self.unused: Piece | None = None
        self.about: list[Piece] = []
        self.first_number: int | None = None
        # In Markdown every item of a list may be typed as "1."
        self.is_counted = False
        self.asked: Counter[tuple[RoundLabel, str, int]] = Counter()

    def take(self, piece: Piece) -> None:
        if piece.kind == "question" or piece.kind in HEADINGS or piece.of_theme:
            self._finish_question()
        if piece.kind == "question":
            self._begin(piece)
        elif piece.kind in HEADINGS:
            self._heading(piece)
        elif piece.kind == "detail":
            return
        elif self.question and self._belongs(piece, self.question):
            self.question.add(piece)
        elif self.question:
            self._leave_out(piece)
        else:
            self._between(piece)

    def close(self) -> None:
        self._finish_question()
        if self.unused:
            self._leave_out(self.unused)

    def _belongs(self, piece: Piece, question: Question) -> bool:
        if piece.kind in ("answer", "date", "theme_comment"):
            return piece.kind == "answer" and not question.is_answered
        if piece.kind != "text" or not question.is_answered or not unmarked(piece.text):
            return True
        return not piece.line.apart or question.last in ("comment", "source")

    def _begin(self, piece: Piece) -> None:
        if self.first_number is None:
            self.first_number = piece.number
        elif piece.number != self.first_number:
            self.is_counted = True
        elif self.is_counted and not self.spot.theme:
            self.spot = self.spot._replace(column=self.spot.column + 1)
        self.question, self.unused = Question(piece), None

    def _finish_question(self) -> None:
        if not self.question:
            return
        start = self.question.start
        price, question, faults = self.question.read(self.builder.document)
        price = price or str(start.number if self.priced and start.number else "")
        self.builder.add(Row(start.line.number, [], tuple(faults)), self.spot, price, question)
        self.asked[self.spot.round, name_key(self.spot.theme), self.spot.column] += 1
        self.question = None

    def _heading(self, piece: Piece) -> None:
        builder = self.builder
        is_top = not (builder.entries or builder.details.title or any(self.spot.round))
        if piece.kind == "title" and not piece.text:
            return
        if piece.kind == "title" or (piece.kind == "section" and is_top):
            builder.preamble(Row(piece.line.number, [piece.text]))
        elif piece.kind == "round":
            self.spot = Spot(piece.round, _name(piece.text) if piece.text != piece.whole else "")
        elif piece.kind == "section":
            self.spot = Spot(RoundLabel(_name(piece.text)))
        elif piece.kind == "theme":
            self._theme(piece)
            if is_top and piece.bare and self.themes == 1 and not builder.open_round:
                builder.preamble(Row(piece.line.number, [self.spot.theme]))
        else:
            self.unused = None

    def _theme(self, piece: Piece) -> None:
        """A name that comes again is the same theme, unless a whole other one stood between."""
        remarked = REMARKED.fullmatch(piece.text)
        name = _name(remarked[1] if remarked else piece.text or piece.whole)
        label = self.spot.round
        if self.unused:
            self._leave_out(self.unused)
        self.unused, self.about = piece, []
        if name_key(name) != name_key(self.spot.theme):
            column = 0
            while self.asked[label, name_key(name), column] > 2 and self.priced:
                column += 1
            self.spot = Spot(label, name, column)
        if remarked:
            self._between(piece.beside("theme_comment", remarked[2]))

    def _between(self, piece: Piece) -> None:
        """What stands outside a question is said of its theme, or else of the pack."""
        builder = self.builder
        if self.spot.theme and piece.kind in ("text", "theme_comment", *labels.TRAILING):
            self.about.append(piece)
            info = _info(self.about)
            self.spot = self.spot._replace(theme_info=info)
            for entry in builder.entries[-1:] if piece.of_theme else ():
                entry.spot = entry.spot._replace(theme_info=info)
        elif piece.kind == "author":
            authors = (*builder.details.info.authors, *lines_of([piece]))
            builder.details = replace(builder.details, info=draft.Info(authors=authors))
        elif piece.kind == "date":
            builder.details = replace(builder.details, date=unmarked(piece.text))
        elif piece.kind == "text" and not any(self.spot.round):
            builder.preamble(Row(piece.line.number, [piece.whole]))
        else:
            self._leave_out(piece)

    def _leave_out(self, piece: Piece) -> None:
        self.builder.leave_out(Row(piece.line.number, [piece.whole or piece.text]))


def _info(about: list[Piece]) -> draft.Info:
    """A comment that follows the answers may give them away, so it is for the host."""
    told = [piece for piece in about if piece.kind not in ("author", "source")]
    is_late = any(piece.of_theme for piece in about)
    return draft.Info(
        authors=lines_of(piece for piece in about if piece.kind == "author"),
        sources=lines_of(piece for piece in about if piece.kind == "source"),
        comment="" if is_late else joined(told),
        host_comment=joined(told) if is_late else "",
    )


def _name(text: str) -> str:
    name = " ".join(text.split()).rstrip(":")
    name = name if name.endswith("..") else name.removesuffix(".")
    is_quoted = name[:1] + name[-1:] in ("«»", '""', "“”") and name[0] not in name[1:-1]
    return name[1:-1] if is_quoted else name
