"""From the Open Trivia Database's questions to a pack: which five, in what order, and whose."""

import re
from collections.abc import Iterable, Sequence
from random import Random
from urllib.parse import unquote

from msgspec import Struct

from packs import boards, draft
from packs.formats.blocks import tidy
from packs.formats.drafting.builder import plain_question
from packs.formats.drafting.options import Choice, with_options
from packs.prices import repriced

NAME = "Open Trivia Database"
LICENCE = "CC BY-SA 4.0"
# Each theme has it too, since a theme may be played apart from its pack.
CREDIT = draft.Info(
    authors=(f"{NAME} ({LICENCE})",),
    sources=("https://opentdb.com", "https://creativecommons.org/licenses/by-sa/4.0/"),
)
LEVELS = {"easy": 0, "medium": 1, "hard": 2}
# The ends come first, so that a lone hard question is not spent on the middle of a theme.
WANTED_LEVELS = (2, 0, 1, 0, 1)
MOST_OPTIONS = 8
ABOUT_THE_OTHERS = re.compile(r"(?i)(all|none|both|neither) of (the above|these|them)\b")


class Trivia(Struct, frozen=True):
    question: str | None = None
    correct_answer: str | None = None
    incorrect_answers: tuple[str | None, ...] | None = None
    difficulty: str | None = None

    @property
    def text(self) -> str:
        return _plain(self.question)

    @property
    def right(self) -> str:
        return _plain(self.correct_answer)

    @property
    def options(self) -> list[str]:
        texts = dict.fromkeys([self.right, *map(_plain, self.incorrect_answers or ())])
        return list(filter(None, texts))

    @property
    def level(self) -> int:
        return LEVELS.get(self.difficulty or "", LEVELS["medium"])

    @property
    def is_whole(self) -> bool:
        return bool(self.text and self.right) and 2 <= len(self.options) <= MOST_OPTIONS


def rising_five(offered: Iterable[Trivia]) -> list[Trivia]:
    """True or false is a toss of a coin, so it is taken last and priced lowest in its level."""
    left, five = sorted(offered, key=lambda one: len(one.options) == 2), []
    for level in WANTED_LEVELS:
        distances = [abs(one.level - level) for one in left]
        five.append(left.pop(distances.index(min(distances))))
    return sorted(five, key=lambda one: (one.level, len(one.options)))


def theme(name: str, five: Sequence[Trivia], random: Random) -> draft.Theme:
    questions = tuple(_question(one, random) for one in five)
    return draft.Theme(name=name, questions=questions, info=CREDIT)


def pack(themes: Sequence[draft.Theme]) -> draft.Pack:
    layout = boards.lay_out([[0] * len(one.questions) for one in themes], final=False)
    rounds = tuple(
        draft.Round(
            name=boards.round_name(number),
            themes=tuple(repriced(themes[piece.theme], number) for piece in pieces),
        )
        for number, pieces in enumerate(layout, 1)
    )
    names = ", ".join(one.name for one in themes[:3]) + ("…" if themes[3:] else "")
    return draft.Pack(title=f"Open Trivia: {names}", language="en", rounds=rounds, info=CREDIT)


def _question(trivia: Trivia, random: Random) -> draft.Question:
    options = random.sample(trivia.options, len(trivia.options))
    if set(options) == {"True", "False"}:
        options = ["True", "False"]
    options.sort(key=lambda text: bool(ABOUT_THE_OTHERS.match(text)))
    plain = plain_question(trivia.text, trivia.right)
    question, _faults = with_options(plain, Choice(options, trivia.right))
    return question


def _plain(encoded: str | None) -> str:
    return tidy(unquote(encoded or ""))
