"""The check under the editor's board. It is made anew for each page, so it is never out of date.

A light pack is checked whole. Of a larger one only the board is, and its report has the rest.
"""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Max

from packs import boards, draft, validation
from packs.editing import chatbot
from packs.editing.blanks import blank_pages
from packs.editing.nodes import page_of
from packs.editing.siblings import has_questions
from packs.models import Pack, Question, Round, Theme
from packs.rows_to_draft import lone_questions
from packs.validation import Problem
from packs.workers.whole_pack import linked_problems

Board = Sequence[tuple[Theme, Sequence[Question]]]


class Check(NamedTuple):
    """`blanks` are the pages of the blank cells, and `unread` the ids of a chatbot's themes."""

    linked_problems: list[tuple[Problem, str]]
    blanks: set[str]
    unread: list[int]
    whole: bool = False
    unbegun: bool = False


def check_pack(pack: Pack) -> Check:
    questions = Question.objects.filter(theme__round__pack=pack, gap=False)
    blanks = blank_pages(questions)
    unread = list(chatbot.unchecked_themes(pack.pk).values_list("pk", flat=True))
    unbegun = len(blanks) == questions.count()
    return Check(linked_problems(pack), blanks, unread, whole=True, unbegun=unbegun)


def check_board(pack_round: Round, number: int, board: Board) -> Check:
    questions = Question.objects.filter(pk__in=[cell.pk for _theme, row in board for cell in row])
    drafts = dict(lone_questions(questions))
    # Another tab may have deleted a question since the board was read.
    board = [(theme, [cell for cell in row if cell in drafts]) for theme, row in board]
    themes = tuple(
        draft.Theme(
            name=theme.name,
            unchecked=theme.unchecked,
            questions=tuple(drafts[cell] for cell in row),
        )
        for theme, row in board
    )
    name = pack_round.name or boards.round_name(number)
    pack = draft.Pack(rounds=(draft.Round(name=name, final=pack_round.final, themes=themes),))
    problems = [*validation.check_layout(pack), *validation.check_questions(pack)]
    if message := _excess(pack_round, board):
        problems.insert(0, validation.too_large(name, message))
    linked = [
        (one, page_of(board[one.place[1]][1][one.place[2]] if one.place else pack_round))
        for one in sorted(problems, key=lambda problem: not problem.error)
    ]
    return Check(linked, blank_pages(questions), [one.pk for one, _row in board if one.unchecked])


def _excess(pack_round: Round, board: Board) -> str:
    """The editor shows more than a game can, so a round that looks small enough is."""
    if not boards.excess([len(row) for _theme, row in board]):
        return ""
    played = pack_round.themes.filter(has_questions(gap=False))
    return boards.too_many_themes(played.count()) or boards.too_many_questions(
        played.annotate(cells=Count("questions")).aggregate(most=Max("cells", default=0))["most"]
    )
