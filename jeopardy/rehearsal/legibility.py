"""Text that a TV would shrink until nobody could read it from a sofa."""

import math
from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from games.engine.quiz.script import Question
from games.engine.quiz.slides import Slide, slides

# An estimate of what the stage holds at a little over half the usual size of its letters.
LINE_LETTERS = 80
MOST_LINES = 16
MOST_LINES_WITH_PICTURE = 12


def complaints(question: Question) -> Iterator[str]:
    options = [
        item.value for option in question.options for item in option.content if item.kind == "text"
    ]
    if any(_crowded(slide, options) for slide in slides(question.content)):
        yield _("The question is too long to read on a TV. Shorten it or split it into fragments.")
    beside_answer = (question.answer, question.comment)
    if any(_crowded(slide, beside_answer) for slide in slides(question.answer_content)):
        yield _("The answer and its comment are too long to read on a TV.")


def _crowded(slide: Slide, beside: Iterable[str]) -> bool:
    lines = (line for text in (*slide.texts, *beside) for line in text.splitlines())
    wrapped = sum(max(math.ceil(len(line) / LINE_LETTERS), 1) for line in lines)
    has_picture = any(item.kind != "audio" for item in slide.media)
    return wrapped > (MOST_LINES_WITH_PICTURE if has_picture else MOST_LINES)
