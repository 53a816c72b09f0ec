"""Replies that a phone can give exactly: an option, a number, a point. The host still decides."""

import math
import re
from decimal import Decimal

from msgspec.structs import replace

from games.engine.core import IGNORED, Refused, Seat, Step
from games.engine.quiz.hint import Hint, compare
from games.engine.quiz.phases import Alone, Answering
from games.engine.quiz.script import Item, Question
from games.engine.quiz.state import State, undoable

LEAST_RADIUS = 0.02
NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")
SHARE = r"\s*([0-9]{0,3}\.?[0-9]{1,20})\s*"
POINT = re.compile(rf"{SHARE},{SHARE}(?:,{SHARE})?")


def number(text: str) -> Decimal | None:
    plain = "".join(text.split()).replace("−", "-").replace(",", ".")
    return Decimal(plain) if NUMBER.fullmatch(plain) else None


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


def is_readable(question: Question, reply: str) -> bool:
    match question.form:
        case "option":
            return any(option.label == reply for option in question.options)
        case "number":
            return number(reply) is not None
        case "point":
            return point(reply) is not None
    return False


def hint(question: Question, reply: str) -> Hint:
    if not is_readable(question, reply):
        return compare(reply, (question.answer, *question.accepted))
    targets = (question.target, *question.accepted)
    return "match" if any(_hits(question, reply, target) for target in targets) else "no_match"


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
        given, wanted = number(reply), number(target)
        tolerance = Decimal(str(question.tolerance))
        return given is not None and wanted is not None and abs(given - wanted) <= tolerance
    if question.form == "point":
        tapped, spot = point(reply), point(target)
        if not (tapped and spot):
            return False
        distance = math.hypot((tapped[0] - spot[0]) * spot[2], tapped[1] - spot[1])
        return round(distance, 9) <= radius(question)
    return reply == target
