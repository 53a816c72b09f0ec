"""The names of columns, in both languages."""

import re

from packs.formats.sheet.cells import Row, fold

# The first English name and the first Russian one are what an export writes. They do not go
# through gettext, because a sheet must read the same whatever the language of the site.
NAMES = {
    "round": ("Round, rounds, round name", "Раунд, тур, название раунда"),
    "final": ("Final", "Финал"),
    "theme": (
        "Theme, themes, category, categories, cat, topic",
        "Тема, темы, категория, название темы",
    ),
    "price": (
        "Price, value, points, clue value, cost, score",
        "Цена, стоимость, номинал, очки, баллы",
    ),
    "question": ("Question, questions, clue, q, question text", "Вопрос, вопросы, текст вопроса"),
    "answer": (
        "Answer, answers, response, a, correct answer, right answer, correct response",
        "Ответ, ответы, правильный ответ, верный ответ",
    ),
    "accepted": ("Accepted, accepted answers, also accepted", "Зачёт"),
    "wrong": ("Wrong, wrong answers", "Незачёт, неверные ответы"),
    "options": ("Options", "Варианты, варианты ответа"),
    "type": ("Type, question type", "Тип, тип вопроса"),
    "cat_theme": ("Cat theme", "Тема кота"),
    "cat_price": ("Cat price", "Цена кота, стоимость кота"),
    "cat_keep": ("Cat may be kept", "Кота можно оставить себе"),
    "cat_told": ("Cat is announced", "Кот объявляется"),
    "comment": ("Comment, comments", "Комментарий, комментарии"),
    "host_comment": ("For the host, host comment, notes", "Ведущему, для ведущего, заметки"),
    "theme_comment": ("Theme comment", "Комментарий к теме"),
    "authors": ("Authors, author", "Авторы, автор"),
    "sources": ("Sources, source", "Источники, источник"),
    "dd": ("dd, daily double", "Аукцион"),
    "dd_value": ("daily double value", "Ставка аукциона"),
    "air_date": ("air date", "Дата эфира"),
}
FIELDS = {
    fold(name): field
    for field, languages in NAMES.items()
    for names in languages
    for name in names.split(",")
}
ARCHIVE_FIELDS = {"answer": "question", "question": "answer", "comments": "theme_comment"}
"""In a J! Archive dump `answer` is the clue, as on the show."""


def field_of(name: str) -> str | None:
    """A remark in brackets, as in "Price ($)", does not change a header."""
    return FIELDS.get(fold(name)) or FIELDS.get(fold(re.sub(r"\(.*", "", name[:80])))


def is_header(row: Row) -> bool:
    return {"question", "answer"} <= set(map(field_of, row.filled()[:100]))


def is_archive(header: Row) -> bool:
    names = set(map(fold, header.filled()))
    marks = names & {"cluevalue", "dailydoublevalue", "airdate"}
    return {"question", "answer"} <= names and len(marks) >= 2


def title_of(field: str, russian: bool) -> str:
    return NAMES[field][russian].partition(",")[0]
