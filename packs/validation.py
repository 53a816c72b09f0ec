"""The check of a pack. An error keeps a question out of play; a warning does not."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal

from django.urls import reverse
from django.utils.translation import gettext as _
from msgspec import Struct

from packs import boards, draft, models
from packs.editing.blanks import is_blank
from packs.renditions import storage

NUMBER = re.compile(r"[-−+]?\d+([.,]\d+)?")
POINT = re.compile(r"\d*\.?\d+(\s*,\s*\d*\.?\d+){1,2}")

Topic = Literal["missing", "external", "unplayable", "hand", "size"]


class Problem(Struct, frozen=True, kw_only=True):
    """`place` is None unless the problem is with one question."""

    error: bool
    place: draft.Place | None
    where: str
    message: str
    topic: Topic = "hand"

    def __str__(self) -> str:
        return f"{self.where}: {self.message}"


def check(pack: draft.Pack) -> list[Problem]:
    problems = oversized(pack)
    if any(draft.places(pack)):
        problems.extend(check_layout(pack))
    else:
        where, message = pack.title or _("Untitled pack"), _("The pack has no questions.")
        problems.append(Problem(error=True, place=None, where=where, message=message))
    if pack.logo:
        problems.extend(_media_problems(pack.logo, None, _("Logo")))
    return problems + check_questions(pack)


def check_questions(pack: draft.Pack) -> list[Problem]:
    problems: list[Problem] = []
    played_finals = set()
    for place, question in draft.places(pack):
        final = pack.rounds[place[0]].final
        where = describe(pack, place)
        if place[:2] in played_finals:
            errors = []
            warnings = [_("Only the first question of a final theme is played.")]
        else:
            for_bets = final and draft.is_for_bets(question)
            errors = list(_errors(question, for_bets))
            warnings = list(_warnings(question, for_bets))
        if final:
            played_finals.add(place[:2])
        problem = partial(Problem, place=place, where=where)
        problems.extend(problem(error=True, message=message) for message in errors)
        for item in draft.items(question):
            problems.extend(_media_problems(item, place, where))
        problems.extend(problem(error=False, message=message) for message in warnings)
    return problems


def check_stored(row: models.Pack, pack: draft.Pack) -> list[Problem]:
    """Beside written questions, a cell that is still blank is no error: a game leaves it out."""
    cells = models.Question.objects.filter(theme__round__pack=row, gap=False)
    blanks = set(cells.filter(is_blank()).values_list("pk", flat=True))
    if not blanks or len(blanks) == cells.count():
        return check(pack)
    places = [place for place, pk in question_ids(row).items() if pk in blanks]
    message = _("The cell is blank, so a game leaves it out.")
    left_out = {
        place: Problem(error=False, place=place, where=describe(pack, place), message=message)
        for place in places
    }
    return [*(one for one in check(pack) if one.place not in left_out), *left_out.values()]


def oversized(pack: draft.Pack) -> list[Problem]:
    """These errors keep the whole pack out of play."""
    problems = []
    for index, pack_round in enumerate(pack.rounds):
        rows = (theme.questions for theme in pack_round.themes)
        if message := boards.excess([len(row) for row in rows if not all(q.gap for q in row)]):
            problems.append(too_large(describe(pack, (index,)), message))
    return problems


def too_large(where: str, message: str) -> Problem:
    return Problem(error=True, place=None, where=where, message=message, topic="size")


def describe(pack: draft.Pack, place: tuple[int, ...]) -> str:
    """Names a round, a theme or a question, by how many indexes `place` has."""
    pack_round = pack.rounds[place[0]]
    names = [pack_round.name or _("Round %(number)s") % {"number": place[0] + 1}]
    if len(place) > 1:
        theme = pack_round.themes[place[1]]
        names.append(theme.name or _("Theme %(number)s") % {"number": place[1] + 1})
        if len(place) > 2 and not pack_round.final:
            names.append(str(theme.questions[place[2]].price))
    return " · ".join(names)


def problem_links(pack: models.Pack, problems: Iterable[Problem]) -> list[tuple[Problem, str]]:
    """Pairs each problem of `check(to_draft(pack))` with the page that mends it."""
    ids = question_ids(pack)
    return [
        (problem, editor_url(pack, ids.get(problem.place) if problem.place else None))
        for problem in problems
    ]


def editor_url(pack: models.Pack, question_id: int | None) -> str:
    if question_id is None:
        return reverse("editor_pack", args=[pack.pk])
    return reverse("editor_question", args=[question_id])


def question_ids(pack: models.Pack) -> dict[draft.Place, int]:
    themes = defaultdict(list)
    for round_id, pk in models.Theme.objects.filter(round__pack=pack).values_list("round", "pk"):
        themes[round_id].append(pk)
    questions = defaultdict(list)
    rows = models.Question.objects.filter(theme__round__pack=pack)
    for theme_id, pk in rows.values_list("theme", "pk"):
        questions[theme_id].append(pk)
    return {
        (round_index, theme_index, index): question_id
        for round_index, round_id in enumerate(pack.rounds.values_list("pk", flat=True))
        for theme_index, theme_id in enumerate(themes[round_id])
        for index, question_id in enumerate(questions[theme_id])
    }


def check_layout(pack: draft.Pack) -> Iterator[Problem]:
    for round_index, pack_round in enumerate(pack.rounds):
        if not pack_round.themes:
            where = describe(pack, (round_index,))
            message = _("The round has no themes.")
            yield Problem(error=False, place=None, where=where, message=message)
        for theme_index, theme in enumerate(pack_round.themes):
            where = describe(pack, (round_index, theme_index))
            if all(question.gap for question in theme.questions):
                message = _("The theme has no questions.")
                yield Problem(error=False, place=None, where=where, message=message)
            elif theme.unchecked:
                message = _("A chatbot wrote this theme, and you have not read it yet.")
                yield Problem(error=False, place=None, where=where, message=message)


def _has_content(items: Iterable[draft.Item]) -> bool:
    return any(map(_is_shown, items))


def _is_shown(item: draft.Item) -> bool:
    if item.kind in draft.WORDS:
        return bool(item.text.strip())
    return not storage.fault(item) if item.file else bool(item.url)


def _errors(question: draft.Question, for_bets: bool) -> Iterator[str]:
    only_points = question.kind == "cat" and question.cat and question.cat.told == "no_question"
    if only_points and not for_bets:
        return
    if not _has_content(question.content):
        if any(item.file for item in question.content):
            yield _("The question is only media, and that cannot be played.")
        elif any(item.kind not in draft.WORDS for item in question.content):
            yield _("The question is only media, and that is missing.")
        else:
            yield _("The question is empty.")
    has_answer = any(map(str.strip, question.right)) or _has_content(question.answer_content)
    if not has_answer and question.answer_kind != "client":
        yield _("The answer is empty.")


def _warnings(question: draft.Question, for_bets: bool) -> Iterator[str]:
    if question.price <= 0 and not for_bets and question.kind != "cat":
        yield _("The price is not above zero.")
    if (cat := question.cat) and 0 < cat.maximum < cat.minimum and not for_bets:
        message = _("The cat's highest price is below its price, so it costs %(price)s.")
        yield message % {"price": cat.minimum}
    if question.kind == "other":
        yield _("The type “%(name)s” is unknown, so this plays as an ordinary question.") % {
            "name": question.other_kind or "?"
        }
    yield from _answer_warnings(question)


def _media_problems(item: draft.Item, place: draft.Place | None, where: str) -> Iterator[Problem]:
    if item.kind in draft.WORDS:
        return
    topic: Topic = "missing"
    if item.file:
        topic, message = "unplayable", storage.fault(item)
        if storage.size(item.file) == 0:
            message = _("The file “%(name)s” is empty.") % {"name": item.name}
    elif item.url:
        topic = "external"
        message = _("The link %(url)s needs the internet during the game.") % {"url": item.url}
    elif item.name:
        message = _("The file “%(name)s” is missing.") % {"name": item.name}
    else:
        message = _("A media fragment has no file or link.")
    if message:
        yield Problem(error=False, place=place, where=where, message=message, topic=topic)


def _answer_warnings(question: draft.Question) -> Iterator[str]:
    answer = question.right[0].strip() if question.right else ""
    match question.answer_kind:
        case "select":
            if len(question.options) < 2:
                yield _("There are fewer than two options to choose from.")
            elif answer not in {option.label for option in question.options}:
                yield _("The right answer is not the label of any option.")
            if not all(_has_content(option.content) for option in question.options):
                yield _("An option is empty.")
        case "number" if not NUMBER.fullmatch(answer):
            yield _("The right answer is not a number.")
        case "point":
            if not _has_content(item for item in question.content if item.kind == "image"):
                yield _("There is no picture to point at.")
            if not POINT.fullmatch(answer):
                yield _("The right answer is not a point, such as 0.5,0.25.")
        case _ if question.options:
            yield _("The question has options, but its answer is not set to be one of them.")
