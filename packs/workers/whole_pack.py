from collections.abc import Callable
from typing import TypeVar

from packs import models, validation
from packs.rows_to_draft import to_draft
from packs.workers import pool

T = TypeVar("T")

# Up to here a pack is read sooner than a worker starts.
LIGHT_QUESTIONS = 500


def is_light(pack: models.Pack) -> bool:
    """Stops counting at the bound. Empty rounds and themes take time to read too."""
    themes = models.Theme.objects.filter(round__pack=pack)
    questions = models.Question.objects.filter(theme__round__pack=pack)
    levels = (pack.rounds.all(), themes, questions)
    return not any(rows.order_by()[LIGHT_QUESTIONS:].exists() for rows in levels)


def study(function: Callable[[models.Pack], T], pack: models.Pack) -> T:
    """Runs a function that reads the whole pack: in a worker, if that could stall the rooms."""
    return function(pack) if is_light(pack) else pool.run(function, pack)


def linked_problems(pack: models.Pack) -> list[tuple[validation.Problem, str]]:
    """The pack's check, errors first, each problem with the page that mends it."""
    return study(_linked_problems, pack)


def _linked_problems(pack: models.Pack) -> list[tuple[validation.Problem, str]]:
    problems = sorted(validation.check(to_draft(pack)), key=lambda problem: not problem.error)
    return validation.problem_links(pack, problems)
