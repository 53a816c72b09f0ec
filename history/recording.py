"""How a room writes a finished game down, and takes it back after an undo."""

from collections.abc import Mapping, Sequence

import msgspec
from django.db import transaction
from msgspec.structs import replace

from games.engine.core import Moment
from history import merging, names
from history.accounts.models import Account
from history.entries import Entry
from history.game_pages.hooks import hooks_of
from history.models import NOBODY, Log, Record, Result, TrashedRecord
from history.seasons import membership

# Scores have no limit in play, but a column has, and a game must still be able to end.
MAX_SCORE = 2**63 - 1


@transaction.atomic
def record(
    match_id: str,
    game: str,
    title: str,
    entries: Sequence[Entry],
    log: Sequence[Moment] = (),
    transcript: str = "",
) -> None:
    """Write the game's one record, or rewrite it and keep the time it first finished."""
    TrashedRecord.objects.filter(id=match_id).delete()
    about = {"game": game, "title": title}
    row, is_new = Record.objects.update_or_create(id=match_id, defaults=about)
    if is_new and row.kind.scored:
        membership.offer(row)
    moments = msgspec.json.encode(log).decode()
    Log.objects.update_or_create(match=row, defaults={"moments": moments})
    row.results.all().delete()
    merged = merging.people_by_spelling()
    drawn = not any(entry.winner for entry in entries)
    named = _without_deleted_accounts(entries)
    Result.objects.bulk_create(_result(row, entry, log, merged, drawn) for entry in named)
    hooks_of(game).keep_result(match_id, entries, transcript)


def withdraw(match_id: str) -> None:
    Record.objects.filter(id=match_id).delete()
    TrashedRecord.objects.filter(id=match_id).delete()


def _without_deleted_accounts(entries: Sequence[Entry]) -> list[Entry]:
    """An account may be deleted during its game, or before a correction rewrites the record."""
    accounts = {None, *Account.surviving(entry.account for entry in entries)}
    return [
        entry if entry.account in accounts else replace(entry, name="", account=None)
        for entry in entries
    ]


def _result(
    row: Record, entry: Entry, log: Sequence[Moment], merged: Mapping[str, str], drawn: bool
) -> Result:
    seat = entry.seat
    spelling = NOBODY if entry.bot else names.key(entry.name)
    # The log knows only seats, so it cannot tell which member of a team pressed or answered.
    own = () if entry.team else log
    verdicts = [moment.verdicts[seat] for moment in own if seat in moment.verdicts]
    return Result(
        match=row,
        game=row.game,
        seat=seat,
        person=merged.get(spelling, spelling),
        spelling=spelling,
        name=entry.name,
        account_id=entry.account,
        team=entry.team,
        bot=entry.bot,
        score=max(-MAX_SCORE, min(entry.score, MAX_SCORE)),
        winner=entry.winner,
        place=entry.place,
        drawn=drawn,
        right=verdicts.count(True),
        wrong=verdicts.count(False),
        reactions_ms=[moment.reactions_ms[seat] for moment in own if seat in moment.reactions_ms],
    )
