"""The editor's page: one round as a board, the check list, and a form for what is selected."""

import re
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from django.db import DatabaseError
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from packs import draft
from packs.editing import adding, checking, crops, cuts, pasting, siblings
from packs.editing.nodes import Node, find, level_of, pack_of, page_of, parent_of, state_of
from packs.line_lists import split_lines
from packs.models import Item, Pack, Question, Round, Theme
from packs.views import pasted
from packs.workers.whole_pack import is_light

PROBLEMS_SHOWN = 100
# More than a board holds, so that a round a little too large can be trimmed by hand.
THEMES_SHOWN = 20
CELLS_SHOWN = 20
ROUNDS_SHOWN = 12


class Cell(NamedTuple):
    question: Question
    text: str
    media: list[str]
    trouble: str
    blank: bool


@require_safe
def show(request: HttpRequest, level: str, pk: int) -> HttpResponse:
    node = find(level, pk)
    if isinstance(node, Pack) and re.fullmatch(r"[1-9][0-9]{0,8}", request.GET.get("round", "")):
        asked = node.rounds.all()[int(request.GET["round"]) - 1 :].first()
        return redirect(page_of(asked or node.rounds.last() or node))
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
    pack_round = _round_of(node) or pack.rounds.first()
    number = siblings.earlier(pack_round).count() + 1 if pack_round else 0
    board = _board(pack_round) if pack_round else []
    if pack_round is None or is_light(pack):
        check = checking.check_pack(pack)
    else:
        check = checking.check_board(pack_round, number, board)
    problems = [pair for pair in check.linked_problems if pair[1] not in check.blanks]
    errors = sum(problem.error for problem, _link in problems)
    troubles = {link: "faulty" if p.error else "doubtful" for p, link in reversed(problems)}
    context = {
        "pack": pack,
        "page": page_of(node),
        "node": node,
        "level": level_of(node),
        "round": pack_round,
        **_rounds_near(pack, number),
        "board": [(theme, [_cell(q, troubles, check.blanks) for q in row]) for theme, row in board],
        "cells_hidden": _cells_hidden(board),
        "whole": check.whole,
        "too_large": next((p for p, _link in problems if p.topic == "size"), None),
        "unchecked": check.unread,
        "blanks": len(check.blanks),
        "unbegun": check.unbegun,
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


def _rounds_near(pack: Pack, number: int) -> dict[str, Any]:
    count = pack.rounds.count()
    skipped = max(min(number - 1 - ROUNDS_SHOWN // 2, count - ROUNDS_SHOWN), 0)
    return {
        "rounds": list(enumerate(pack.rounds.all()[skipped : skipped + ROUNDS_SHOWN], skipped + 1)),
        "rounds_skipped": skipped,
        "round_number": number,
        "round_count": count,
    }


def _board(pack_round: Round) -> checking.Board:
    """A query for each theme, since a sliced prefetch would sort all that it leaves out."""
    themes = pack_round.themes.all()[:THEMES_SHOWN]
    board = [(theme, list(theme.questions.all()[:CELLS_SHOWN])) for theme in themes]
    prefetch_related_objects([question for _theme, row in board for question in row], "items")
    return board


def _cells_hidden(board: checking.Board) -> int:
    lengths = [len(row) for _theme, row in board]
    if len(lengths) < THEMES_SHOWN and CELLS_SHOWN not in lengths:
        return 0
    return Question.objects.filter(theme__round=board[0][0].round_id).count() - sum(lengths)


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
        "previous": siblings.previous_on_board(question),
        "following": siblings.next_on_board(question),
        # The preview reloads only when what it shows has changed.
        "version": state_of(question, question.theme, *items),
    }
