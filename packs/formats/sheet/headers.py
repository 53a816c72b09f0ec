"""The names of columns, in both languages."""

import re
from functools import lru_cache

from packs.formats.blocks import Row
from packs.formats.cells import fold

# The first English name and the first Russian one are what an export writes. They do not go
# through gettext, because a sheet must read the same whatever the language of the site.
NAMES = {
    "round": ("Round, rounds, round name, round number", "Раунд, тур, название раунда"),
    "final": ("Final", "Финал"),
    "theme": (
        "Theme, themes, category, categories, cat, topic, subject, category name, theme name, "
        "category title",
        "Тема, темы, категория, название темы, раздел, рубрика",
    ),
    "price": (
        "Price, value, points, clue value, cost, score, point value, dollar value, amount, pts",
        "Цена, стоимость, номинал, очки, баллы, балл, стоимость вопроса, цена вопроса",
    ),
    "question": (
        "Question, questions, clue, clues, q, question text, clue text",
        "Вопрос, вопросы, текст вопроса, задание",
    ),
    "answer": (
        "Answer, answers, response, a, ans, correct response, correct answers, answer index, "
        "answer key, answer text, solution",
        "Ответ, ответы, правильный ответ, верный ответ, правильный, правильный вариант, "
        "верный вариант, номер правильного ответа",
    ),
    "accepted": (
        "Accepted, accepted answers, also accepted, accept, also accept, alt answers, "
        "alternative answers, alternate answers, aliases, other accepted answers",
        "Зачёт, другие засчитываемые ответы, засчитываемые ответы",
    ),
    "wrong": ("Wrong", "Незачёт"),
    "options": ("Options, choices, answer options", "Варианты, варианты ответа, варианты ответов"),
    "option": ("Option", "Вариант"),
    "distractor": (
        "Wrong option, wrong answers, wrong answer, incorrect answers, incorrect answer, "
        "incorrect, distractors, distractor",
        "Неверный вариант, неверные ответы, неверный ответ, неправильные ответы, "
        "неправильный ответ",
    ),
    "media": (
        "Picture, image, image link, image url, img, photo, media, audio, video",
        "Картинка, изображение, рисунок, фото, медиа, раздатка, раздаточный материал",
    ),
    "time": (
        "Time to answer, time, time limit, time in seconds, timer, seconds",
        "Время на ответ, время",
    ),
    "type": ("Type, question type", "Тип, тип вопроса"),
    "cat_theme": ("Cat theme", "Тема кота"),
    "cat_price": ("Cat price", "Цена кота, стоимость кота"),
    "cat_keep": ("Cat may be kept", "Кота можно оставить себе"),
    "cat_told": ("Cat is announced", "Кот объявляется"),
    "comment": (
        "Comment, comments, explanation, answer explanation",
        "Комментарий, комментарии, пояснение, объяснение",
    ),
    "host_comment": (
        "For the host, host comment, notes, hint",
        "Ведущему, для ведущего, заметки, подсказка, примечание",
    ),
    "theme_comment": ("Theme comment", "Комментарий к теме"),
    "authors": ("Authors, author", "Авторы, автор"),
    "sources": ("Sources, source", "Источники, источник"),
    "dd": ("dd, daily double, is daily double", "Аукцион"),
    "dd_value": ("daily double value", "Ставка аукциона"),
    "air_date": ("air date", "Дата эфира"),
    "show": ("show number", "Номер выпуска"),
    "pack": ("Pack", "Пакет"),
    "number": ("Number, no, n, id, question number, question id", "Номер, номер вопроса"),
}
FIELDS = {
    fold(name): field
    for field, languages in NAMES.items()
    for names in languages
    for name in names.split(",")
}
LIKELY = {
    **dict.fromkeys(("text", "prompt", "front", "definition", "текст"), "question"),
    **dict.fromkeys(("back", "term", "key"), "answer"),
}
"""These name a column only where no surer name does."""

LISTED = ("option", "distractor")
"""A table has a column for each of these, in order."""

EXPORTED = ("round", "theme", "price", "question", "answer", "accepted", "type", "comment")
NTH = re.compile(r"(\w+?)(?:\d\d?|[a-fа-е])")
KEY = re.compile(r"(?:correct|right)(?:answer|option|choice)?(?:index|idx|id|number|letter|key)?")
NUMBERING = re.compile(r"(?i:question|вопрос|q)? ?[#№]( ?п/п| вопроса)?\.?")
LETTER = re.compile(r"\(?([A-Fa-fА-Еа-е])[.)]?")
OPTIONS = {"answer", "option", "choice", "opt", "ответ", "вариант", "вариантответа"}


@lru_cache(maxsize=1000)
def field_of(name: str) -> str | None:
    """A remark, as in "Price ($)" or "Question - max 120 characters", does not change a header."""
    if NUMBERING.fullmatch(name):
        return "number"
    for word in _readings(name):
        if word in FIELDS:
            return FIELDS[word]
        stem = nth[1] if (nth := NTH.fullmatch(word)) else ""
        if stem in OPTIONS:
            return "option"
        if stem in ("question", "вопрос") and word[-1].isdecimal():
            return "question"
        if KEY.fullmatch(word):
            return "answer"
        if FIELDS.get(stem) in ("distractor", "wrong"):
            return "distractor"
    return None


def option_sign(name: str) -> str:
    """The letter or number of an option's column, as in "B" or "Answer 2 (optional)"."""
    return _readings(name)[1][-1:]


def _readings(name: str) -> tuple[str, str]:
    return fold(name), fold(re.split(r"(?i)[(（\n]| [-–—] |[ _]max", name[:200])[0])


def fields_of(header: Row) -> list[str]:
    """What each column is taken for, or "" if its name says nothing."""
    fields = [field_of(name) or "" for name in header.cells]
    letters = [index for index, name in enumerate(header.cells) if LETTER.fullmatch(name)]
    numbers = [index for index, name in enumerate(header.cells) if name in tuple("123456")]
    # Beside "B", "A" is the first of the options.
    for run in (letters, numbers):
        if len(run) > 1 and min(fold(header.at(index)) for index in run) in "aа1":
            fields = ["option" if index in run else field for index, field in enumerate(fields)]
    for index, name in enumerate(header.cells):
        if (likely := LIKELY.get(fold(name))) and likely not in fields:
            fields[index] = likely
    plural = [
        index for index, name in enumerate(header.cells) if fold(name) in ("answers", "ответы")
    ]
    names = list(map(fold, header.cells))
    # As on the show, the response to a clue is a question.
    if "clue" in names and "question" in names and "answer" not in fields:
        fields[names.index("question")] = "answer"
    if plural and fields.count("answer") > 1:
        fields[plural[0]] = "options"
    return fields


def is_header(row: Row) -> bool:
    """A row such as `100 | question | answer` is an example of a question."""
    return not row.filled()[0].isdecimal() and {"question", "answer"} <= set(fields_of(row))


def is_archive_dump(header: Row) -> bool:
    """In these, as on the show, `answer` is the clue and `question` the response."""
    names = set(map(fold, header.filled()[:100]))
    marks = names & {"cluevalue", "dailydoublevalue", "dailydouble", "airdate"}
    return {"question", "answer"} <= names and len(marks) >= 2 and "comments" in names


def title_of(field: str, russian: bool) -> str:
    return NAMES[field][russian].partition(",")[0]
