"""The history as CSV that Excel opens with a double click."""

import csv
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping, Sequence
from io import StringIO

from asgiref.sync import sync_to_async
from django.utils import translation
from django.utils.timezone import localtime
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from history import standings
from history.game_log import Round, Share
from history.models import Record, Result
from packs.formats.cells import guard

# Without it Excel does not see UTF-8.
BOM = "\ufeff"

# A batch competes with the rooms for the interpreter, so it is kept to a few milliseconds.
RECORDS_PER_BATCH = 25

Row = Sequence[str | int | None]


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
    ]


@sync_to_async
def _results_of(match_ids: Sequence[str], shown: Mapping[str, str], language: str) -> str:
    results = Result.objects.filter(match__in=match_ids).select_related("match")
    ordered = results.order_by("-match__finished_at", "-match_id", "-winner", "-score", "pk")
    with translation.override(language):
        return _csv(_result_row(result, shown) for result in ordered.defer("reactions_ms"))


def _result_row(result: Result, shown: Mapping[str, str]) -> Row:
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
    ]


def _log_rows(rounds: Sequence[Round], for_host: bool) -> Iterator[Row]:
    about = [_("No."), _("Round"), _("Theme"), _("Price"), pgettext("of a question", "Kind")]
    texts = [_("Question"), _("Answer")] if for_host else []
    outcome = [_("Player"), _("Answered right"), _("Points"), pgettext("a player's total", "Score")]
    yield [*about, *texts, *outcome, _("Reaction, ms"), _("Team"), _("Bot")]
    for played in rounds:
        for line in played.lines:
            moment = line.moment
            cell: Row = [line.number, played.name, moment.theme, moment.price, line.kind_name]
            if for_host:
                cell = [*cell, moment.question, moment.answer]
            if not line.shares:
                yield [*cell, None, None, None, None, None, None, None]
            for share in line.shares:
                yield [*cell, *_share_cells(share)]


def _share_cells(share: Share) -> Row:
    player, team = ("", share.name) if share.team else (share.name, "")
    right = None if share.verdict is None else int(share.verdict)
    return [player, right, share.points, share.score, share.reaction_ms, team, int(share.bot)]


def _csv(rows: Iterable[Row]) -> str:
    """In Russian, Excel splits only at semicolons."""
    text = StringIO()
    delimiter = ";" if translation.get_language().startswith("ru") else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(guard(cell.strip()) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()
