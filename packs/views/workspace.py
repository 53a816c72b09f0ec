"""The editor's page: one round as a board, the check list, and a form for what is selected."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from packs import draft
from packs.editing import building
from packs.editing.nodes import Node, find, level_of, pack_of, page_of
from packs.formats.text import read_themes
from packs.lines import split_lines
from packs.models import Item, Pack, Question, Round, Theme
from packs.offloading import linked_problems

PROBLEMS_SHOWN = 100
BOARD_ORDER = ("theme__position", "theme_id", "position", "pk")


class Cell(NamedTuple):
    question: Question
    text: str
    media: list[str]
    trouble: str


@require_safe
def show(request: HttpRequest, level: str, pk: int) -> HttpResponse:
    node = find(level, pk)
    context = _question_context(node) if isinstance(node, Question) else {}
    return _workspace(request, node, form=level, **context)


def paste(request: HttpRequest, pk: int) -> HttpResponse:
    """Lines that could not be read are shown first, and left out only if the host agrees."""
    pack_round = find("round", pk)
    text = request.POST.get("text", "")
    faults: Sequence[str] = ()
    themes: Sequence[draft.Theme] = ()
    if request.method == "POST":
        try:
            themes, notes = read_themes(text, round_number=building.round_number(pack_round))
            faults = [note.message for note in notes]
            if themes and (not faults or "anyway" in request.POST):
                return redirect(page_of(building.add_pasted(pack_round, themes)))
        except draft.Refused as refusal:
            themes, faults = (), [str(refusal)]
        faults = faults or [_("There are no questions in this text.")]
    return _workspace(request, pack_round, form="paste", text=text, faults=faults, readable=themes)


def _workspace(request: HttpRequest, node: Node, **extra: Any) -> HttpResponse:
    pack = pack_of(node)
    rounds = list(pack.rounds.all())
    pack_round = _round_of(node) or next(iter(rounds), None)
    problems = linked_problems(pack)
    errors = sum(problem.error for problem, _link in problems)
    troubles = {link: "faulty" if p.error else "doubtful" for p, link in reversed(problems)}
    context = {
        "pack": pack,
        "node": node,
        "level": level_of(node),
        "rounds": rounds,
        "round": pack_round,
        "board": _board(pack_round, troubles) if pack_round else [],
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
    if isinstance(node, Round):
        return node
    return node.round if isinstance(node, Theme) else _round_of(getattr(node, node.parent_field))


def _board(pack_round: Round, troubles: dict[str, str]) -> list[tuple[Theme, list[Cell]]]:
    themes = pack_round.themes.prefetch_related("questions__items")
    return [(theme, [_cell(q, troubles) for q in theme.questions.all()]) for theme in themes]


def _cell(question: Question, troubles: dict[str, str]) -> Cell:
    items = [item for item in question.items.all() if item.part == Item.Part.QUESTION]
    text = next((item.text for item in items if item.text.strip()), "")
    media = {item.get_kind_display(): None for item in items if item.kind not in draft.WORDS}
    return Cell(question, text, list(media), troubles.get(page_of(question), ""))


def _question_context(question: Question) -> dict[str, Any]:
    items = list(question.items.select_related("media"))
    options: dict[str, list[Item]] = {}
    for item in items:
        if item.part == Item.Part.OPTION:
            options.setdefault(item.label, []).append(item)
    content = [item for item in items if item.part == Item.Part.QUESTION]
    cells = list(Question.objects.filter(theme__round=question.theme.round).order_by(*BOARD_ORDER))
    place = cells.index(question)
    return {
        "content": content,
        "answer_content": [item for item in items if item.part == Item.Part.ANSWER],
        "options": options,
        "first_answer": next(iter(split_lines(question.right)), ""),
        # Words typed before the options were added stay in sight until one is chosen.
        "right_choices": [label for label in dict.fromkeys([*options, question.right]) if label],
        "picture": next((item for item in content if item.kind == Item.Kind.IMAGE), None),
        "previous": cells[place - 1] if place else None,
        "following": cells[place + 1] if place + 1 < len(cells) else None,
        "version": _version(question, question.theme, *items),
    }


def _version(*rows: Node) -> str:
    """Changes with whatever the preview shows, so that it reloads only then."""
    values = [[getattr(row, field.attname) for field in row._meta.concrete_fields] for row in rows]
    return sha256(repr(values).encode()).hexdigest()[:12]
