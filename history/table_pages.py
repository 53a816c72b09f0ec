"""The pages that only some table games have."""

from games.engine.core import Part
from history.game_pages.preferans import hooks
from history.game_pages.preferans.views import statistics
from history.models import Match

# Statistics for one table: given the request, its title and its people.
STATISTICS = {"preferans": statistics.at_table}
SHEETS = {"preferans": hooks.sheet}


def sheet_of(match: Match) -> Part | None:
    return SHEETS[match.game](match.pk) if match.game in SHEETS else None
