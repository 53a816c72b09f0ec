"""The questions of one evening. They never change during play."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

Kind = Literal["simple", "cat", "auction", "no_risk", "for_all", "stake_all", "daily_double"]
Form = Literal["words", "option", "number", "point", "game"]
Reveal = Literal["", "blur", "zoom", "tiles"]
Place = tuple[int, int, int]
"""A question's round, theme and index."""
ModifierKind = Literal["flip", "jackpot", "dud", "robbery", "double", "generosity", "hint", "swap"]


class Frozen(Struct, frozen=True, omit_defaults=True):
    pass


class Item(Frozen, frozen=True):
    """A fragment of a question or an answer: its text, or for media its address.

    `say` is a line that the host speaks. `length_ms` is a clip's true length, where it is known.
    An answer's clip that `goes_on` starts where the question's clip that `plays_on` has stopped.
    """

    kind: Literal["text", "say", "image", "audio", "video", "html"]
    value: str
    with_next: bool = False
    duration_ms: int = 0
    length_ms: int = 0
    reveal: Reveal = ""
    plays_on: bool = False
    goes_on: bool = False


class Option(Frozen, frozen=True):
    label: str
    content: tuple[Item, ...]


class Prices(Frozen, frozen=True):
    """From `minimum` to `maximum` by `step`; with no step, either end."""

    minimum: int
    maximum: int
    step: int = 0

    @property
    def choices(self) -> range:
        step = self.step or self.maximum - self.minimum or 1
        return range(self.minimum, self.maximum + 1, step)


class Cat(Frozen, frozen=True):
    theme: str
    prices: Prices
    may_keep: bool = False
    told: Literal["before", "after", "no_question"] = "before"


class Question(Frozen, frozen=True):
    """`answer` is shown; a typed reply is compared with each of `accepted`.

    In another `form` than words, `target` is the right label, number, point or verdict.
    A mini-game `takes_words` too if the pack has an answer in words.
    A final is played for bets, unless its question `keeps_kind`.
    A puzzle is given `think_ms` to be solved, if the settings would give it less.
    `source` is its number and key in the host's library, which is told when it has been opened.
    """

    price: int
    content: tuple[Item, ...] = ()
    answer: str = ""
    accepted: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    answer_content: tuple[Item, ...] = ()
    options: tuple[Option, ...] = ()
    kind: Kind = "simple"
    cat: Cat | None = None
    comment: str = ""
    host_comment: str = ""
    form: Form = "words"
    target: str = ""
    tolerance: float = 0
    answer_ms: int = 0
    keeps_kind: bool = False
    takes_words: bool = False
    think_ms: int = 0
    source: tuple[int, str] | None = None

    @property
    def is_gift(self) -> bool:
        return self.cat is not None and self.cat.told == "no_question"


class Theme(Frozen, frozen=True):
    """A row of the board; None is a gap in it."""

    name: str
    questions: tuple[Question | None, ...]
    comment: str = ""
    host_comment: str = ""


class Round(Frozen, frozen=True, cache_hash=True):
    """A round has at least one question, and each theme of a final exactly one."""

    name: str
    themes: tuple[Theme, ...]
    final: bool = False
    comment: str = ""
    host_comment: str = ""


class Modifier(Frozen, frozen=True):
    """What lies on a cell in place of its question. No view may depend on it until it is opened."""

    round: int
    theme: int
    index: int
    kind: ModifierKind


class Script(Frozen, frozen=True, cache_hash=True, dict=True):
    title: str = ""
    authors: tuple[str, ...] = ()
    rounds: tuple[Round, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    language: str = ""

    @cached_property
    def finals(self) -> tuple[int, ...]:
        return tuple(number for number, one in enumerate(self.rounds) if one.final)

    @cached_property
    def boards(self) -> tuple[int, ...]:
        """The numbers of the other rounds."""
        return tuple(number for number, one in enumerate(self.rounds) if not one.final)

    def questions(self, rounds: Iterable[int] | None = None) -> Iterator[tuple[Place, Question]]:
        for number in range(len(self.rounds)) if rounds is None else rounds:
            for row, theme in enumerate(self.rounds[number].themes):
                for column, question in enumerate(theme.questions):
                    if question:
                        yield (number, row, column), question
