"""The editor's page: one round as a board, the check list, and a form for what is selected."""

from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from django.db import DatabaseError
from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from packs import draft
from packs.editing import adding, chatbot, crops, cuts, pasting
from packs.editing.blanks import blank_pages
from packs.editing.nodes import Node, find, level_of, pack_of, page_of, parent_of, state_of
from packs.line_lists import split_lines
from packs.models import Item, Pack, Question, Round, Theme
from packs.views import pasted
from packs.workers.whole_pack import linked_problems

PROBLEMS_SHOWN = 100
# More than a board holds, so that a round a little too large can be trimmed by hand.
THEMES_SHOWN = 20
CELLS_SHOWN = 20
BOARD_ORDER = ("theme__position", "theme_id", "position", "pk")


class Cell(NamedTuple):
    question: Question
    text: str
    media: list[str]
    trouble: str
    blank: bool


@require_safe
def show(request: HttpRequest, level: str, pk: int) -> HttpResponse:
    node = find(level, pk)
    context = _question_context(node) if isinstance(node, Question) else {}
    return _workspace(request, node, form=level, **context)


def paste(request: HttpRequest, pk: int) -> HttpResponse:
    pack_round = find("round", pk)
    read = partial(pasting.read, open_round=pack_round)
    taken = pasted.take(request, read, partial(pasting.add, pack_round))
    if isinstance(taken, Theme):
        return redirect(page_of(taken))
    return _workspace(request, pack_round, form="paste", **taken)


def _workspace(request: HttpRequest, node: Node, **extra: Any) -> HttpResponse:
    pack = pack_of(node)
    rounds = list(pack.rounds.all())
    pack_round = _round_of(node) or next(iter(rounds), None)
    questions = Question.objects.filter(theme__round__pack=pack, gap=False)
    blanks = blank_pages(questions)
    problems = [(problem, link) for problem, link in linked_problems(pack) if link not in blanks]
    errors = sum(problem.error for problem, _link in problems)
    troubles = {link: "faulty" if p.error else "doubtful" for p, link in reversed(problems)}
    board = _board(pack_round, troubles, blanks) if pack_round else []
    cells = Question.objects.filter(theme__round=pack_round).count()
    context = {
        "pack": pack,
        "page": page_of(node),
        "node": node,
        "level": level_of(node),
        "rounds": rounds,
        "round": pack_round,
        "board": board,
        "cells_hidden": cells - sum(len(row) for _theme, row in board),
        "too_large": next((p for p, _link in problems if p.topic == "size"), None),
        "unchecked": list(chatbot.unchecked_themes(pack.pk).values_list("pk", flat=True)),
        "blanks": len(blanks),
        "unbegun": len(blanks) == questions.count(),
        "problems": problems[:PROBLEMS_SHOWN],
        "problems_hidden": max(len(problems) - PROBLEMS_SHOWN, 0),
        "errors": errors,
        "warnings": len(problems) - errors,
        **extra,
    }
    return render(request, "packs/editor/workspace.html", context)


def _round_of(node: Node) -> Round | None:
    if isinstance(node, Pack):
        return None
    return node if isinstance(node, Round) else _round_of(parent_of(node))


def _board(
    pack_round: Round, troubles: dict[str, str], blanks: set[str]
) -> list[tuple[Theme, list[Cell]]]:
    first_cells = Question.objects.prefetch_related("items")[:CELLS_SHOWN]
    themes: Any = pack_round.themes.prefetch_related(Prefetch("questions", first_cells, "shown"))
    return [
        (theme, [_cell(question, troubles, blanks) for question in theme.shown])
        for theme in themes[:THEMES_SHOWN]
    ]


def _cell(question: Question, troubles: dict[str, str], blanks: set[str]) -> Cell:
    items = [item for item in question.items.all() if item.part == Item.Section.QUESTION]
    text = next((item.text for item in items if item.text.strip()), "")
    media = list({_media_label(item): None for item in items if item.kind not in draft.WORDS})
    if media and not text and question.answer_kind == Question.AnswerKind.TEXT:
        # Five songs would look alike.
        text = next(iter(split_lines(question.right)), "")
    page = page_of(question)
    return Cell(question, text, media, troubles.get(page, ""), page in blanks)


def _media_label(item: Item) -> str:
    kind = item.get_kind_display()
    return f"{kind} {cuts.clock(item.end_ms - item.start_ms)}" if item.end_ms else str(kind)


def _question_context(question: Question) -> dict[str, Any]:
    with suppress(DatabaseError):
        adding.make_room_for_text(question)
    items = list(question.items.select_related("media"))
    options: dict[str, list[Item]] = {}
    for item in items:
        if item.part == Item.Section.OPTION:
            options.setdefault(item.label, []).append(item)
    content = [item for item in items if item.part == Item.Section.QUESTION]
    in_round = Question.objects.filter(theme__round=question.theme.round).order_by(*BOARD_ORDER)
    cells = list(in_round.values_list("pk", flat=True))
    place = cells.index(question.pk)
    typed: Any = {"kind": question.kind, "other_kind": question.other_kind}
    return {
        "for_bets": question.theme.round.final and draft.is_for_bets(draft.Question(**typed)),
        "content": content,
        "only_media": any(item.media for item in content) and not any(i.text for i in content),
        "answer_content": [item for item in items if item.part == Item.Section.ANSWER],
        "options": options,
        "first_answer": next(iter(split_lines(question.right)), ""),
        # Words typed before the options were added stay in sight until one is chosen.
        "right_choices": [label for label in dict.fromkeys([*options, question.right]) if label],
        "picture": crops.pointed_at(question),
        "previous": cells[place - 1] if place else None,
        "following": cells[place + 1] if place + 1 < len(cells) else None,
        # The preview reloads only when what it shows has changed.
        "version": state_of(question, question.theme, *items),
    }
