"""A theme at the usual prices of a round."""

from msgspec.structs import replace

from packs import draft
from packs.boards import FINAL, PRICE_STEP


def repriced(theme: draft.Theme, round_number: int) -> draft.Theme:
    if round_number == FINAL:
        return theme
    questions = tuple(
        _at_price(question, position * PRICE_STEP * round_number)
        for position, question in enumerate(theme.questions, start=1)
    )
    return replace(theme, questions=questions)


def _at_price(question: draft.Question, price: int) -> draft.Question:
    cat = question.cat
    # A cell that had no price gives no scale, so its cat keeps its own.
    if cat and question.price > 0:
        cat = _scaled(cat, price / question.price)
    return replace(question, price=price, cat=cat)


def _scaled(cat: draft.Cat, factor: float) -> draft.Cat:
    def scale(points: int) -> int:
        """Zero has a meaning of its own, so nothing else may round to it."""
        return max(round(points * factor), 1) if points else 0

    minimum, maximum, step = scale(cat.minimum), scale(cat.maximum), scale(cat.step)
    if 0 < cat.step <= cat.maximum - cat.minimum:
        # Counted in steps, or rounding could put the top price out of reach.
        maximum = minimum + (cat.maximum - cat.minimum) // cat.step * step
    else:
        step = 0
    return replace(cat, minimum=minimum, maximum=maximum, step=step)
