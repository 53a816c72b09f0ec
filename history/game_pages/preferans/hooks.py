"""The pages of Preferans, and what is kept of a pool that ended at a table."""

import logging
from collections.abc import Sequence

import msgspec
from django.urls import path

from games.engine.preferans.ledger import Ledger
from games.engine.preferans.parts import Sheet
from games.engine.preferans.sheet import sheet_of
from games.engine.preferans.transcript import Transcript
from history import names
from history.accounts.models import Account
from history.entries import Entry
from history.game_pages.hooks import Hooks
from history.game_pages.preferans.models import KeptSheet, Participant
from history.game_pages.preferans.views import calculator, statistics
from history.models import Record

logger = logging.getLogger(__name__)


def keep_result(match_id: str, entries: Sequence[Entry], transcript: str) -> None:
    """Runs inside the room's save, which must not fail for the sake of statistics."""
    try:
        pool = msgspec.json.decode(transcript, type=Transcript)
        results = list(zip(entries, pool.thirds, strict=True))
    except (msgspec.DecodeError, ValueError):
        logger.exception("Pool %s is left out of the statistics", match_id)
        return
    if Participant.objects.filter(pool=match_id).exists():
        return
    record = Record.objects.filter(pk=match_id).first()
    if record and pool.ledger:
        ledger = msgspec.json.encode(pool.ledger).decode()
        KeptSheet.objects.update_or_create(match=record, defaults={"ledger": ledger})
    # An account may have been deleted during the pool, and then nothing of it is kept.
    accounts = {None, *Account.surviving(entry.account for entry in entries)}
    Participant.objects.bulk_create(
        Participant(
            pool=match_id,
            seat=entry.seat,
            match=record,
            finished=pool.ending == "closed" and not entry.covered,
            thirds=0 if pool.ending == "lapsed" else thirds,
            **_identity(entry),
        )
        for entry, thirds in results
        if not entry.bot and entry.account in accounts
    )


def kept_sheet(match_id: str) -> Sheet | None:
    kept = KeptSheet.objects.filter(pk=match_id).first()
    return sheet_of(msgspec.json.decode(kept.ledger, type=Ledger)) if kept else None


def _identity(entry: Entry) -> dict[str, int | str | None]:
    if entry.account is not None:
        return {"account_id": entry.account}
    return {"telegram": entry.telegram, "name": entry.name, "spelling": names.key(entry.name)}


HOOKS = Hooks(
    urls=[
        path("preferans/statistics", statistics.statistics, name="preferans_statistics"),
        path("preferans/calculator", calculator.calculator, name="preferans_calculator"),
    ],
    keep_result=keep_result,
    rows_of_a_record=(Participant, KeptSheet),
    table_statistics=statistics.at_table,
    kept_sheet=kept_sheet,
)
