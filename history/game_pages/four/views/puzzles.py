"""The puzzle library, one puzzle, and the answer to it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.engine.four import puzzles
from games.engine.four.position import Side
from games.engine.four.puzzles import Progress, Puzzle
from games.engine.four.views import Board, board
from games.words.four.puzzles import LEVELS, SOLUTIONS, LevelWords
from history.game_pages.four import puzzle_progress

FIRST_DAY = datetime(2024, 1, 1, tzinfo=UTC)
LAST_ANSWER = "four_puzzle_answer"


@dataclass(frozen=True)
class Card:
    """What may be shown of a puzzle before it is answered."""

    id: str
    number: int
    level: str
    words: LevelWords
    turn: Side
    solved: bool


@dataclass(frozen=True)
class Shelf:
    level: str
    words: LevelWords
    cards: list[Card]

    @property
    def solved(self) -> int:
        return sum(card.solved for card in self.cards)


@require_safe
@never_cache
def library(request: HttpRequest) -> HttpResponse:
    progress, daily = puzzle_progress.of(request), _of_today()
    shelves = [
        Shelf(level, LEVELS[level], [_card(one, progress) for one in puzzles.of_level(level)])
        for level in puzzles.LEVELS
    ]
    context = {
        "progress": progress,
        "shelves": shelves,
        "solved": sum(shelf.solved for shelf in shelves),
        "total": len(puzzles.PUZZLES),
        "card": _card(daily, progress),
        "board": board(daily.position, viewer=daily.position.turn, falls=False),
    }
    return render(request, "four/puzzles/library.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def puzzle(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    found, error = _find(puzzle_id), ""
    position = found.position
    if request.method == "POST":
        column = request.POST.get("column", "")
        if column in map(str, position.open_columns):
            return _take_answer(request, found, int(column))
        error = _("Choose a column from 1 to 7 that is not full.")
    context = _page(found, puzzle_progress.of(request)) | {
        "board": board(position, playable=True, viewer=position.turn, falls=False),
        "error": error,
    }
    return render(request, "four/puzzles/puzzle.html", context, status=400 if error else 200)


@require_safe
@never_cache
def answer(request: HttpRequest, puzzle_id: str) -> HttpResponse:
    """Shows the solution only to someone whose last answer, a recent one, was to this puzzle."""
    found, progress = _find(puzzle_id), puzzle_progress.of(request)
    answered_id, column = request.session.get(LAST_ANSWER, (None, None))
    spoiled = progress.spoiled(puzzle_progress.now())
    if answered_id != found.id or found.id not in progress.solved | spoiled:
        return redirect("four_puzzle", found.id)
    context = _page(found, progress) | {
        "board": _answered_board(found, column),
        "right": column == found.answer,
        "column": column,
        "solution": str(SOLUTIONS[found.kind]) % {"column": found.answer},
        "line": found.line,
        "whole_game": found.moves + found.line,
        "first_step": len(found.moves) + 1,
        "next_id": puzzles.next_after(found, progress.solved | spoiled).id,
    }
    return render(request, "four/puzzles/answer.html", context)


def _take_answer(request: HttpRequest, found: Puzzle, column: int) -> HttpResponse:
    puzzle_progress.record(request, found, column)
    request.session[LAST_ANSWER] = [found.id, column]
    return redirect("four_puzzle_answer", found.id)


def _answered_board(found: Puzzle, column: int) -> Board:
    position = found.position
    if column == found.answer:
        return board(position.after(column), marks={column: "right"}, viewer=position.turn)
    return board(
        position, marks={column: "wrong", found.answer: "best"}, viewer=position.turn, falls=False
    )


def _page(found: Puzzle, progress: Progress) -> dict[str, Any]:
    return {"card": _card(found, progress), "progress": progress, "daily": found == _of_today()}


def _card(found: Puzzle, progress: Progress) -> Card:
    return Card(
        id=found.id,
        number=puzzles.of_level(found.level).index(found) + 1,
        level=found.level,
        words=LEVELS[found.level],
        turn=found.position.turn,
        solved=found.id in progress.solved,
    )


def _find(puzzle_id: str) -> Puzzle:
    if puzzle_id not in puzzles.BY_ID:
        raise Http404
    return puzzles.BY_ID[puzzle_id]


def _of_today() -> Puzzle:
    return puzzles.of_the_day((timezone.now() - FIRST_DAY).days)
