"""A pack as plain data: what every format reads into, and what the ORM gives back."""

import re
from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

ItemKind = Literal["text", "say", "image", "audio", "video", "html"]
QuestionKind = Literal["simple", "cat", "auction", "no_risk", "for_all", "stake_all", "other"]
AnswerKind = Literal["text", "select", "number", "point", "client"]
Told = Literal["before", "after", "no_question"]
Reveal = Literal["", "blur", "zoom", "tiles"]

WORDS = ("text", "say")
"""The kinds of item that are not media."""
LARGEST_NUMBER = 2_000_000_000
"""Fits an integer column of any database."""
WITH_BUZZER = "simple"
"""The `other_kind` of an ordinary question that a final is told to play with the buzzer."""


class Draft(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Defaults stay out of the JSON, so a pack file holds only what its author said."""


class Crop(Draft, frozen=True, kw_only=True):
    """The part of an upright picture that is shown, in fractions of its width and height."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


class Item(Draft, frozen=True, kw_only=True):
    """One fragment of a question, an answer or an option. `say` is a line for the host to speak.

    Media has a `file` or a `url`; with neither it is missing, and `name` tells which file it was.
    In a stored pack `file` is a path under MEDIA_ROOT.

    A clip is cut from `start_ms` to `end_ms`, where 0 is its own end. `length_ms` is never stored:
    it is the true length of a file that has been made ready for the screens.
    """

    kind: ItemKind = "text"
    text: str = ""
    file: str = ""
    url: str = ""
    name: str = ""
    duration_ms: int = 0
    with_next: bool = False
    background: bool = False
    start_ms: int = 0
    end_ms: int = 0
    play_on: bool = False
    crop: Crop | None = None
    reveal: Reveal = ""
    length_ms: int = 0


class Option(Draft, frozen=True, kw_only=True):
    label: str
    content: tuple[Item, ...] = ()


class Info(Draft, frozen=True, kw_only=True):
    """`comment` is public; `host_comment` is for the host alone."""

    authors: tuple[str, ...] = ()
    sources: tuple[str, ...] = ()
    comment: str = ""
    host_comment: str = ""


class Cat(Draft, frozen=True, kw_only=True):
    """A cat in the bag. A blank theme means the cell's own.

    The receiver picks a price from `minimum` to `maximum` by `step`, or either end when the step
    is 0. Both ends at 0 mean the round's lowest or highest price.
    """

    theme: str = ""
    minimum: int = 0
    maximum: int = 0
    step: int = 0
    may_keep: bool = False
    told: Told = "before"


class Question(Draft, frozen=True, kw_only=True):
    """A cell of the board; a `gap` is an empty one. `right[0]` is shown, the rest are accepted.

    A generated question has an `origin`, by which it is known as played in any pack.
    """

    price: int = 0
    gap: bool = False
    kind: QuestionKind = "simple"
    other_kind: str = ""
    cat: Cat | None = None
    content: tuple[Item, ...] = ()
    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    answer_content: tuple[Item, ...] = ()
    answer_kind: AnswerKind = "text"
    options: tuple[Option, ...] = ()
    deviation: float = 0
    answer_ms: int = 0
    info: Info = Info()
    origin: str = ""


class Theme(Draft, frozen=True, kw_only=True):
    """It is `unchecked` while the host has not read what a chatbot wrote."""

    name: str = ""
    questions: tuple[Question, ...] = ()
    info: Info = Info()
    unchecked: bool = False


class Round(Draft, frozen=True, kw_only=True):
    name: str = ""
    final: bool = False
    themes: tuple[Theme, ...] = ()
    info: Info = Info()


class Pack(Draft, frozen=True, kw_only=True):
    title: str = ""
    language: str = ""
    date: str = ""
    publisher: str = ""
    contact: str = ""
    difficulty: int | None = None
    restriction: str = ""
    tags: tuple[str, ...] = ()
    logo: Item | None = None
    rounds: tuple[Round, ...] = ()
    info: Info = Info()


Place = tuple[int, int, int]
"""The indexes of a round, a theme in it and a question in that."""


class Note(Draft, frozen=True, kw_only=True):
    """A line of the import report: something in the file that did not arrive as it was."""

    message: str
    place: Place | None = None


class Refused(Exception):
    """A file that cannot come in. The message is for the host and names the cause."""


def is_web_url(text: str) -> bool:
    return re.fullmatch(r"(?i:https?)://[^\s/\\?#][^\x00-\x1f]*", text) is not None


def is_for_bets(question: Question) -> bool:
    """Whether a final plays this question for secret bets, having no other type to go by."""
    if question.kind == "simple":
        return question.other_kind != WITH_BUZZER
    return question.kind in ("stake_all", "other")


def cells(pack: Pack) -> Iterator[tuple[Place, Question]]:
    for round_index, pack_round in enumerate(pack.rounds):
        for theme_index, theme in enumerate(pack_round.themes):
            for index, question in enumerate(theme.questions):
                yield (round_index, theme_index, index), question


def places(pack: Pack) -> Iterator[tuple[Place, Question]]:
    """Every question of the pack, without the gaps."""
    return ((place, question) for place, question in cells(pack) if not question.gap)


def items(question: Question) -> Iterator[Item]:
    yield from question.content
    for option in question.options:
        yield from option.content
    yield from question.answer_content


def media_items(pack: Pack) -> Iterator[tuple[Place | None, Item]]:
    """The logo, which has no place, and the media of every cell."""
    if pack.logo:
        yield None, pack.logo
    for place, question in cells(pack):
        yield from ((place, item) for item in items(question) if item.kind not in WORDS)


def map_items(pack: Pack, change: Callable[[Item], Item]) -> Pack:
    """The same pack, with the logo and every fragment passed through `change`."""

    def content(old: tuple[Item, ...]) -> tuple[Item, ...]:
        return tuple(map(change, old))

    def question(old: Question) -> Question:
        return replace(
            old,
            content=content(old.content),
            options=tuple(replace(one, content=content(one.content)) for one in old.options),
            answer_content=content(old.answer_content),
        )

    return replace(map_questions(pack, question), logo=change(pack.logo) if pack.logo else None)


def map_questions(pack: Pack, change: Callable[[Question], Question]) -> Pack:
    def theme(old: Theme) -> Theme:
        return replace(old, questions=tuple(map(change, old.questions)))

    rounds = (replace(old, themes=tuple(map(theme, old.themes))) for old in pack.rounds)
    return replace(pack, rounds=tuple(rounds))
