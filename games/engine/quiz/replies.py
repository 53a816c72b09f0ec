"""Replies that a phone can give exactly: an option, a number, a point, a mini-game's verdict."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable
from decimal import Decimal
from itertools import product

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Seat, Step
from games.engine.quiz.phases import Alone, Answering
from games.engine.quiz.script import Item, Question
from games.engine.quiz.state import State, undoable
from games.engine.quiz.typed import Ruling, compare, gist

LEAST_RADIUS = 0.02
WON, LOST = "si:answer-right", "si:answer-wrong"
NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")
GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2}(,[0-9]{3}){1,5}(\.[0-9]{1,18})?")
LEADING_NUMBER = re.compile(r"[-−+]?[0-9]+(?:[ .,][0-9]+)*")
SHARE = r"\s*([0-9]{0,3}\.?[0-9]{1,20})\s*"
POINT = re.compile(rf"{SHARE},{SHARE}(?:,{SHARE})?")


def readings(text: str, tolerance: float = 0) -> list[Decimal]:
    """The numbers that it may mean, the likeliest first.

    A comma parts thousands in English and is the decimal point in Russian, so 1,500 may be either,
    unless the question is content with whole numbers. Nobody writes one as 1,000.
    """
    plain = "".join(text.split()).replace("−", "-")
    found = [Decimal(plain.replace(",", ""))] if GROUPED.fullmatch(plain) else []
    is_whole = found and (tolerance >= 1 or plain.endswith(",000"))
    if not is_whole and NUMBER.fullmatch(plain := plain.replace(",", ".")):
        found.append(Decimal(plain))
    return found


def amount_in(text: str) -> int | None:
    """The points that were being typed. They are whole, so a point too can only part thousands."""
    found = readings(text.replace(".", ","))
    return int(found[0]) if found else None


def point(text: str) -> tuple[float, float, float] | None:
    """Across and down in shares of the picture, and its width over its height."""
    found = POINT.fullmatch(text)
    if not found or float(found[1]) > 1 or float(found[2]) > 1:
        return None
    return float(found[1]), float(found[2]), float(found[3] or 0) or 1


def radius(question: Question) -> float:
    """In shares of the picture's height."""
    return max(question.tolerance, LEAST_RADIUS)


def picture(question: Question) -> Item | None:
    return next((item for item in reversed(question.content) if item.kind == "image"), None)


def page(question: Question) -> Item | None:
    return next((item for item in reversed(question.content) if item.kind == "html"), None)


def is_verdict(question: Question, reply: str) -> bool:
    return question.form == "game" and reply in (WON, LOST)


def is_in_words(question: Question, reply: str) -> bool:
    """A page that gives no verdict can still be answered in words."""
    return question.form in ("words", "game") and not is_verdict(question, reply)


def is_readable(question: Question, reply: str) -> bool:
    match question.form:
        case "option":
            return any(option.label == reply for option in question.options)
        case "number":
            return bool(readings(reply))
        case "point":
            return point(reply) is not None
    return is_verdict(question, reply)


def hint(question: Question, reply: str) -> Ruling:
    if not is_readable(question, reply):
        return compare(reply, (question.answer, *question.accepted), question.wrong)
    targets = (question.target, *question.accepted)
    return "right" if any(_hits(question, reply, target) for target in targets) else "wrong"


def ruling(question: Question, reply: str) -> Ruling:
    """The hint, for when no host looks at it. Only words can be unsure."""
    hinted = hint(question, reply)
    return "wrong" if hinted == "unsure" and not is_in_words(question, reply) else hinted


def meaning(question: Question, reply: str) -> Hashable:
    """The same for equal replies."""
    if not is_readable(question, reply):
        return gist(reply) or reply
    return (*readings(reply, question.tolerance),) if question.form == "number" else (reply,)


def tidied(question: Question, reply: str) -> str:
    """A number that was typed with a full stop or its unit is that number."""
    found = LEADING_NUMBER.match(reply) if question.form == "number" else None
    if found and not readings(reply) and compare(reply, (found[0],)) == "right":
        return found[0]
    return reply


def commonest(spellings: Iterable[str]) -> str:
    """The one that stands for a group of equal replies."""
    return Counter(spellings).most_common(1)[0][0]


def distance(question: Question, reply: str) -> Decimal | None:
    """From a number to the right one."""
    pairs = product(*(readings(text, question.tolerance) for text in (reply, question.target)))
    return min((abs(given - wanted) for given, wanted in pairs), default=None)


def choose(state: State, phase: Answering | Alone, by: Seat, reply: str) -> Step[State]:
    if by != phase.seat:
        raise Refused("not_your_move")
    if phase.reply is not None:
        raise Refused(IGNORED)
    if not is_readable(state.question(phase.play.cell), reply):
        raise Refused("unreadable_reply")
    return undoable(replace(state, phase=replace(phase, reply=reply)), "chose", by)


def _hits(question: Question, reply: str, target: str) -> bool:
    if question.form == "number":
        tolerance = question.tolerance
        pairs = product(readings(reply, tolerance), readings(target, tolerance))
        return any(abs(given - wanted) <= Decimal(str(tolerance)) for given, wanted in pairs)
    if question.form == "point":
        tapped, spot = point(reply), point(target)
        if not (tapped and spot):
            return False
        distance = math.hypot((tapped[0] - spot[0]) * spot[2], tapped[1] - spot[1])
        return round(distance, 9) <= radius(question)
    return reply == target
