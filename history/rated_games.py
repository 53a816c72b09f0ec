"""The table games that change a rating."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from history.game_pages.four import hooks
from history.game_pages.four.finished_games import Contestant

__all__ = ["RATED", "Contestant"]


class Rated(NamedTuple):
    stakes: Callable[[Sequence[Contestant]], str]
    cost_of_leaving: Callable[[Any, Sequence[Contestant], int], int | None]


RATED = {"four": Rated(hooks.stakes, hooks.cost_of_leaving)}
