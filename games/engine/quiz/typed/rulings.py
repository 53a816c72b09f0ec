"""The rule book's table, applied to a reply's gist."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal

from games.engine.quiz.typed import dictionary, grammar, numerals, quantities
from games.engine.quiz.typed.answers import read
from games.engine.quiz.typed.gists import essence, gist, in_other_layout
from games.engine.quiz.typed.likeness import is_like
from games.engine.quiz.typed.phrases import Phrase, readings
from games.engine.quiz.typed.sameness import is_same
from games.engine.quiz.typed.spelling import BREAK, bare, has_words

Ruling = Literal["right", "unsure", "wrong"]

# Twice what a phone may send. Some signs unfold into many letters.
LONGEST_GIST = 400
# Whoever types more has looked at the screen.
LONGEST_RETYPED = 60
MOST_GUESSES = 6


def compare(reply: str, answers: Sequence[str], wrong: Sequence[str] = ()) -> Ruling:
    """The best ruling that any accepted answer gives, unless the pack lists the reply as wrong."""
    return _ruling(gist(reply), tuple(answers), tuple(wrong))


def warm_up() -> None:
    """Load the dictionaries now, which takes most of a second, so that no room waits for them."""
    dictionary.load()
    numerals.numerals()
    quantities.load()


# A room asks again each time that it draws the host's screen.
@lru_cache(maxsize=2048)
def _ruling(said: str, written: tuple[str, ...], wrong: tuple[str, ...]) -> Ruling:
    answers = [read(answer) for answer in written if bare(answer)]
    if not said:
        return "wrong"
    if any(said == answer.gist for answer in answers):
        return "right"
    if len(said) > LONGEST_GIST:
        return "wrong"
    if not has_words(said):
        return "wrong" if answers else "unsure"
    accepted = [phrase for answer in answers for phrase in answer.accepted]
    refused = [phrase for answer in answers for phrase in answer.refused]
    refused += [phrase for answer in wrong for phrase in read(answer).accepted]
    ruling = _rule_on_words(said, accepted, refused)
    # Words may well name the right symbol or emoji.
    is_beyond_us = not answers or not all(answer.accepted for answer in answers)
    return "unsure" if ruling == "wrong" and is_beyond_us else ruling


def _rule_on_words(said: str, accepted: list[Phrase], refused: list[Phrase]) -> Ruling:
    typed = readings(said)
    if _is_spelled_as(typed, accepted):
        return "right"
    if _is_spelled_as(typed, refused):
        return "wrong"
    retyped = readings(essence(in_other_layout(said))) if len(said) <= LONGEST_RETYPED else []
    if _is_same(typed + retyped, accepted):
        return "unsure" if _is_same(typed + retyped, refused) else "right"
    if _is_same(typed, refused):
        return "wrong"
    guesses = _guesses(said)
    if len(guesses) > 1:
        is_close = len(guesses) <= MOST_GUESSES and all(
            _is_like(readings(guess), accepted) for guess in guesses
        )
    else:
        is_close = _is_like(typed + retyped, accepted)
    return "unsure" if is_close else "wrong"


def _guesses(said: str) -> list[str]:
    """The items of a list, without those that only hesitate."""
    runs = groupby(said.split(), key=lambda word: word == BREAK or word in grammar.ALTERNATIVES)
    items = [tuple(run) for is_break, run in runs if not is_break]
    return [" ".join(item) for item in items if {*grammar.keywords(item)} - grammar.NEGATIONS]


def _is_spelled_as(said: Iterable[Phrase], answers: list[Phrase]) -> bool:
    return any(one.spelling == answer.spelling for one in said for answer in answers)


def _is_same(said: Iterable[Phrase], answers: list[Phrase]) -> bool:
    return any(is_same(one, answer) for one in said for answer in answers)


def _is_like(said: Iterable[Phrase], answers: list[Phrase]) -> bool:
    return any(is_like(one, answer) for one in said for answer in answers)
