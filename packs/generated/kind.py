"""What a kind of generated theme is: a ladder of subjects, and a way to ask about each."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from packs.draft import AnswerKind

Language = Literal["en", "ru"]
Words = Mapping[Language, str]
Group = Literal["maps", "science", "words", "sounds", "eyes", "logic"]
Ladder = Sequence[Sequence[str]]
"""The subjects of each level, the easiest level first."""

LANGUAGES: tuple[Language, ...] = ("en", "ru")
LEVELS = 7
"""A child of eight can manage the first. The last is for a good pub team."""


class Puzzle(Struct, frozen=True, kw_only=True):
    """One question. Pictures are SVG and sounds are WAV. `comment` is shown with the answer.

    `right[0]` is shown and the rest are accepted. With `options`, it is one of them.
    A picture with `glimpse_ms` goes away after so long.
    """

    text: str
    right: tuple[str, ...]
    wrong: tuple[str, ...] = ()
    form: AnswerKind = "text"
    options: tuple[str, ...] = ()
    deviation: float = 0
    picture: str = ""
    glimpse_ms: int = 0
    sound: bytes = b""
    answer_picture: str = ""
    answer_sound: bytes = b""
    comment: str = ""


class Kind(Struct, frozen=True, kw_only=True):
    """`ask` is pure: a subject and a language always give the same puzzle.

    The database remembers a played question by `key` and its subject, so neither may change.
    A game asks about a subject once, so kinds that could give each other away share their subjects.
    `name` is plain, for the builder; the board shows one of the `titles`.
    """

    key: str
    group: Group
    name: Words
    titles: Mapping[Language, tuple[str, ...]]
    subjects: Callable[[Language], Ladder]
    ask: Callable[[str, Language], Puzzle]
    credits: tuple[str, ...] = ()
    suits_a_final: bool = True


def ranked(subjects: Sequence[str]) -> Ladder:
    """Equal levels, of subjects that stand in order from the easiest."""
    cuts = (len(subjects) * level // LEVELS for level in range(LEVELS + 1))
    return [subjects[start:end] for start, end in pairwise(cuts)]


def numbered(count: int) -> Ladder:
    """For puzzles that are made from a seed: `count` subjects a level, such as "3.17"."""
    return [[f"{level}.{serial}" for serial in range(count)] for level in range(1, LEVELS + 1)]


def level_of(subject: str) -> int:
    """Of a `numbered` subject, from 1."""
    return int(subject.partition(".")[0])
