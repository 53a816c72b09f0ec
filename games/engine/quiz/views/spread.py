"""How everyone answered, for the TV: counts of options or words, or a line of numbers."""

from collections import Counter, defaultdict
from decimal import Decimal
from statistics import median_low

from games.engine.core import Part
from games.engine.quiz import replies
from games.engine.quiz.phases import Change
from games.engine.quiz.script import Item, Question

MOST_BARS = 6
STOPS = 20
MARGIN = 10
HIGHEST = 75
# A number so many times further off than the middling miss would squeeze all the others together.
WILD = 8


class Bar(Part, frozen=True):
    """An option or a group of equal replies. The longest bar has 100 `percent`."""

    label: str
    content: tuple[Item, ...]
    count: int
    percent: int
    right: bool


class Bars(Part, frozen=True):
    """So many `others` gave a reply that is not listed."""

    bars: tuple[Bar, ...]
    others: int = 0


class Pile(Part, frozen=True):
    """Numbers that stand `at` this percentage of the line. Its `top` is one from above."""

    at: int
    count: int
    top: int
    right: bool


class NumberLine(Part, frozen=True):
    """`closest` are the numbers that won, if none was within the tolerance."""

    lowest: str
    highest: str
    answer_at: int
    piles: tuple[Pile, ...]
    closest: str


def spread(question: Question, changes: tuple[Change, ...]) -> Bars | NumberLine | None:
    given = [change for change in changes if change.reply]
    if question.form == "option":
        return _options(question, given)
    if question.form == "number":
        return _numbers(question, given)
    typed = [change for change in given if replies.is_in_words(question, change.reply)]
    return _words(question, typed) if typed else None


def _options(question: Question, given: list[Change]) -> Bars:
    counts = Counter(change.reply for change in given)
    right = {question.target, *(change.reply for change in given if change.correct)}
    right -= {change.reply for change in given if not change.correct}
    most = max(counts.values(), default=1)
    bars = []
    for option in question.options:
        shown = tuple(item for item in option.content if item.kind in ("text", "image"))
        count = counts[option.label]
        bars.append(Bar(option.label, shown, count, 100 * count // most, option.label in right))
    return Bars(tuple(bars))


def _words(question: Question, typed: list[Change]) -> Bars:
    groups = defaultdict(list)
    for change in typed:
        groups[replies.meaning(question, change.reply), change.correct].append(change)
    largest = sorted(groups.values(), key=lambda group: (-len(group), not group[0].correct))
    bars = []
    for group in largest[:MOST_BARS]:
        words = (Item("text", replies.commonest(change.reply for change in group)),)
        percent = 100 * len(group) // len(largest[0])
        bars.append(Bar("", words, len(group), percent, group[0].correct))
    return Bars(tuple(bars), others=len(typed) - sum(bar.count for bar in bars))


def _numbers(question: Question, given: list[Change]) -> NumberLine | None:
    answer = replies.readings(question.target, question.tolerance)[0]
    numbers = []
    for change in given:
        if meant := replies.readings(change.reply, question.tolerance):
            numbers.append((min(meant, key=lambda number: abs(number - answer)), change))
    if not numbers:
        return None
    misses = [abs(number - answer) for number, _change in numbers if number != answer]
    reach = WILD * median_low(misses or [Decimal(0)])
    tame = [answer, *(number for number, _change in numbers if abs(number - answer) <= reach)]
    lowest, highest = min(tame), max(tame)
    counts = Counter((_at(number, lowest, highest), one.correct) for number, one in numbers)
    most = max(counts.values())
    piles = (
        Pile(at, n, 100 - HIGHEST * n // most, right) for (at, right), n in counts.most_common()
    )
    won = {number: one.reply for number, one in numbers if one.correct}
    closest = "; ".join(text for text in won.values() if replies.hint(question, text) != "right")
    return NumberLine(
        f"{lowest:f}", f"{highest:f}", _at(answer, lowest, highest), tuple(piles), closest
    )


def _at(number: Decimal, lowest: Decimal, highest: Decimal) -> int:
    """The two ends of the line are kept for the wild ones."""
    if not lowest <= number <= highest:
        return 0 if number < lowest else 100
    share = (number - lowest) / (highest - lowest) if lowest < highest else Decimal("0.5")
    return MARGIN + round(share * STOPS) * (100 - 2 * MARGIN) // STOPS
