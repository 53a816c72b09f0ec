"""The history as CSV that Excel opens with a double click."""

import csv
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from io import StringIO

from asgiref.sync import sync_to_async
from django.db.models import Prefetch
from django.utils import translation
from django.utils.formats import number_format
from django.utils.http import content_disposition_header
from django.utils.timezone import localdate, localtime
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from history import standings
from history.game_log import Line, Round, Share
from history.models import Record, Result
from history.seasons.table import Table
from packs.formats.cells import guard

# Without it Excel does not see UTF-8.
BOM = "\ufeff"

# A batch competes with the rooms for the interpreter, so it is kept to a few milliseconds.
RECORDS_PER_BATCH = 25

Cell = str | int | Decimal | None
Row = Sequence[Cell]


def headers(name: str) -> dict[str, str | None]:
    return {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": content_disposition_header(True, f"{name}.csv"),
    }


async def all_results(language: str) -> AsyncIterator[str]:
    """Asynchronous, because Django reads a plain iterator into memory before sending any of it."""
    with translation.override(language):
        header = _csv([_results_header()])
    yield BOM + header
    match_ids = [pk async for pk in Record.objects.values_list("pk", flat=True)]
    shown = await sync_to_async(standings.shown_names)(Result.objects.all())
    for start in range(0, len(match_ids), RECORDS_PER_BATCH):
        yield await _results_of(match_ids[start : start + RECORDS_PER_BATCH], shown, language)


def log(rounds: Sequence[Round], *, for_host: bool) -> str:
    return BOM + _csv(_log_rows(rounds, for_host))


def questions(rounds: Sequence[Round], *, for_host: bool) -> str:
    header = [*_line_header(for_host), _("Right answers"), _("Answers"), _("Answered right, %")]
    rows = (
        [*_line_cells(played, line, for_host), line.right, line.answers, line.right_percent]
        for played in rounds
        for line in played.lines
        if line.moment.theme or line.answers
    )
    return BOM + _csv([header, *rows])


def season(table: Table) -> str:
    header = [
        pgettext("leaderboard", "Place"),
        _("Player"),
        _("Points"),
        pgettext("how many were played", "Games"),
        _("Games counted"),
        _("Wins"),
        _("Total score"),
        *(f"{localdate(record.finished_at)} {record.title}" for record in table.records),
    ]
    rows = (
        [
            *(row.place, row.name, row.points, row.games, row.counted, row.wins, row.score),
            *(row.by_game.get(record.pk) for record in table.records),
        ]
        for row in table.rows
    )
    return BOM + _csv([header, *rows])


def _results_header() -> Row:
    return [
        _("Finished"),
        pgettext("column of titles", "Game"),
        _("Player"),
        _("Name that evening"),
        pgettext("a player's total", "Score"),
        _("Winner"),
        _("Right answers"),
        _("Wrong answers"),
        _("Team"),
        _("Bot"),
        _("Kind of game"),
        pgettext("nobody won", "Draw"),
        pgettext("leaderboard", "Place"),
    ]


@sync_to_async
def _results_of(match_ids: Sequence[str], shown: Mapping[str, str], language: str) -> str:
    results = Prefetch("results", Result.objects.defer("reactions_ms"))
    records = Record.objects.filter(pk__in=match_ids).prefetch_related(results)
    with translation.override(language):
        sides = (side for record in records for side in record.sides)
        return _csv(_result_row(one, side.place, shown) for side in sides for one in side.results)


def _result_row(result: Result, place: int, shown: Mapping[str, str]) -> Row:
    kind = result.match.kind
    judged = kind.scored and not result.team
    return [
        f"{localtime(result.match.finished_at):%Y-%m-%d %H:%M}",
        result.match.title,
        shown.get(result.person, result.shown_name),
        result.shown_name,
        result.score if kind.has_points else None,
        int(result.winner),
        result.right if judged else None,
        result.wrong if judged else None,
        result.team,
        int(result.bot),
        kind.title,
        None if kind.scored else int(result.drawn),
        place,
    ]


def _line_header(for_host: bool) -> Row:
    about = [_("No."), _("Round"), _("Theme"), _("Price"), pgettext("of a question", "Kind")]
    return [*about, _("Question"), _("Answer")] if for_host else about


def _line_cells(played: Round, line: Line, for_host: bool) -> Row:
    moment = line.moment
    about: Row = [line.number, played.name, moment.theme, moment.price, line.kind_name]
    return [*about, moment.question, moment.answer] if for_host else about


def _log_rows(rounds: Sequence[Round], for_host: bool) -> Iterator[Row]:
    outcome = [_("Player"), _("Answered right"), _("Points"), pgettext("a player's total", "Score")]
    outcome += [_("Reaction, ms"), _("Team"), _("Bot")]
    yield [*_line_header(for_host), *outcome, _("Answered right, %")]
    nobody: Row = [None] * len(outcome)
    for played in rounds:
        for line in played.lines:
            about, percent = _line_cells(played, line, for_host), line.right_percent
            for cells in [_share_cells(share) for share in line.shares] or [nobody]:
                yield [*about, *cells, percent]


def _share_cells(share: Share) -> Row:
    player, team = ("", share.name) if share.team else (share.name, "")
    right = None if share.verdict is None else int(share.verdict)
    return [player, right, share.points, share.score, share.reaction_ms, team, int(share.bot)]


def _csv(rows: Iterable[Row]) -> str:
    """In Russian, Excel splits only at semicolons."""
    text = StringIO()
    delimiter = ";" if translation.get_language().startswith("ru") else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_for_excel, row) for row in rows)
    return text.getvalue()


def _for_excel(cell: Cell) -> Cell:
    """In Russian, Excel takes 8.5 for the eighth of May."""
    if isinstance(cell, Decimal):
        return number_format(cell)
    return guard(cell.strip()) if isinstance(cell, str) else cell
