"""What people read of the puzzles of Four in a row."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.engine.four.puzzles import Kind, Level


@dataclass(frozen=True)
class LevelWords:
    """The `task` belongs to the level, since a puzzle's own kind would give half of it away."""

    name: Promise
    about: Promise
    task: Promise
    colour: str


WIN_OR_BLOCK = _("Win at once if you can; if not, block the threat.")

LEVELS: dict[Level, LevelWords] = {
    "easy": LevelWords(
        pgettext_lazy("puzzles", "Easy"),
        _("Complete a row or a column."),
        _("Win in one move."),
        "green",
    ),
    "medium": LevelWords(
        pgettext_lazy("puzzles", "Medium"),
        _("Find the only block, or a win through a gap."),
        WIN_OR_BLOCK,
        "yellow",
    ),
    "hard": LevelWords(
        pgettext_lazy("puzzles", "Hard"),
        _("A block or a win, with something to distract you."),
        WIN_OR_BLOCK,
        "orange",
    ),
    "win_in_2": LevelWords(
        _("Win in 2"),
        _("One move that leaves no defence."),
        _("Find the move that wins in two, against any defence."),
        "blue",
    ),
    "win_in_3": LevelWords(
        _("Win in 3"),
        _("See the win three moves ahead."),
        _("Find the move that wins in three, against any defence."),
        "violet",
    ),
    "holds": LevelWords(
        _("The only move"),
        _("Every move but one loses."),
        _("Find the only move that does not lose."),
        "pink",
    ),
}

SOLUTIONS: dict[Kind, Promise] = {
    "win": _("Column %(column)s makes four in a row."),
    "block": _("Column %(column)s blocks the opponent's four."),
    "win_in_2": _("Column %(column)s wins in two moves."),
    "win_in_3": _("Column %(column)s wins in three moves."),
    "holds": _("Column %(column)s holds; every other move loses."),
}
