"""The games that show statistics for one table: given the request, its title and its people."""

from history.preferans.views import statistics

STATISTICS = {"preferans": statistics.at_table}
