"""Tells each chat what has happened at its tables.

It reads the saved rooms, so no move waits for it and nothing unsaved gets out.
"""

import logging

from django.db import Error as DatabaseFailure
from django.db import transaction
from django.utils import translation

from games import words
from rooms.match.table import Line, TableMatch
from rooms.models import Room, TelegramTable
from rooms.telegram import bindings, outbox, table_words

logger = logging.getLogger(__name__)

RESULTS = ("won", "draw", "called_off")


def catch_up() -> None:
    bound = list(TelegramTable.objects.select_related("chat").order_by("pk"))
    rooms = Room.objects.filter(code__in=[binding.code for binding in bound])
    versions = {
        code: f"{match_id}:{revision}"
        for code, match_id, revision in rooms.values_list("code", "match_id", "revision")
    }
    for binding in bound:
        version = versions.get(binding.code)
        if version == binding.told_version:
            continue
        try:
            _follow(binding, version or "")
        except DatabaseFailure:
            raise
        except Exception:
            logger.exception("Could not tell Telegram about room %s", binding.code)
            TelegramTable.objects.filter(pk=binding.pk).update(told_version=version or "")


def _follow(binding: TelegramTable, version: str) -> None:
    match = bindings.match_of(binding)
    if match is None:
        binding.delete()
        return
    fresh = [line for line in match.table.lines if line.number > binding.told_line]
    start_of = binding.told_start_of if match.in_lobby else match.id
    with translation.override(binding.chat.language):
        told = [table_words.line(one, binding.code, match) for one in fresh if _is_told(one, match)]
        if start_of != binding.told_start_of and not words.of(match.game_key).announced:
            told.insert(_place_of_start(fresh, match), table_words.start(match))
    last_line = fresh[-1].number if fresh else binding.told_line
    unchanged = TelegramTable.objects.filter(pk=binding.pk, told_version=binding.told_version)
    with transaction.atomic():
        if unchanged.update(told_version=version, told_line=last_line, told_start_of=start_of):
            outbox.add(binding.chat, "\n".join(told), binding.thread)


def _is_told(line: Line, match: TableMatch) -> bool:
    if line.to is not None or line.relayed:
        return False
    if line.text:
        return True
    if line.game:
        return line.name in words.of(line.game).announced
    # A game that announces its own result has no word for being called off.
    return line.name in (("called_off",) if words.of(match.game_key).announced else RESULTS)


def _place_of_start(fresh: list[Line], match: TableMatch) -> int:
    """Last, unless the game is over already: then before the result that ends the news."""
    told = [line for line in fresh if _is_told(line, match)]
    results = [place for place, line in enumerate(told) if line.name in RESULTS]
    return results[0] if match.result and results else len(told)
