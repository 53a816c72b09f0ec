"""Bringing a pack in: parse, copy the media, and only then write, in short transactions."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Model
from django.utils import timezone
from django.utils.translation import gettext as _

from packs import draft, media, models, rows
from packs.deleting import delete_pack
from packs.draft import Refused
from packs.formats import siq
from packs.limits import check_question_count
from packs.lines import join_lines
from packs.validation import describe

BATCH = 100
ABANDONED_AFTER = timedelta(days=1)

# Opens what a draft item's `file` names, and gives None if there is no such file.
Opener = Callable[[str], AbstractContextManager[IO[bytes] | None]]


def import_file(path: Path | str) -> models.Pack:
    """Raises Refused, having left no rows or files behind."""
    path = Path(path)
    with siq.read(path) as source:
        return store(source.pack, open_file=source.open_file, notes=source.notes)


@contextmanager
def _open_stored(path: str) -> Iterator[IO[bytes] | None]:
    root = Path(settings.MEDIA_ROOT).resolve()
    location = (root / path).resolve()
    if location.is_relative_to(root) and location.is_file():
        with location.open("rb") as stream:
            yield stream
    else:
        yield None


def store(
    pack: draft.Pack,
    *,
    open_file: Opener = _open_stored,
    notes: Iterable[draft.Note] = (),
    demo: str = "",
) -> models.Pack:
    """Saves a new pack with its own copy of each file, which by default is under MEDIA_ROOT."""
    check_question_count(sum(1 for _place in draft.places(pack)))
    row = rows.pack_row(pack)
    row.demo = demo
    row.import_notes = join_lines(_note_line(pack, note) for note in notes)
    copies: dict[rows.FileKey, media.Stored] = {}
    try:
        _delete_abandoned()
        for key, name in _files(pack).items():
            with open_file(key[0]) as stream:
                if stream is not None:
                    copies[key] = media.save(stream, name, key[1])
        _write(pack, row, copies)
    except BaseException as error:
        # Files go first: on a full disk the database needs room even to delete.
        for copy in copies.values():
            media.remove(copy.path)
        if row.pk:
            _try_to_delete(row)
        if isinstance(error, OSError | DatabaseError):
            cause = getattr(error, "strerror", None) or error
            raise Refused(
                _("The pack could not be saved: %(cause)s.") % {"cause": cause}
            ) from error
        raise
    return row


def _note_line(pack: draft.Pack, note: draft.Note) -> str:
    return f"{describe(pack, note.place)}: {note.message}" if note.place else note.message


def _files(pack: draft.Pack) -> dict[rows.FileKey, str]:
    items = [item for _place, question in draft.places(pack) for item in draft.items(question)]
    if pack.logo:
        items.append(pack.logo)
    return {(item.file, item.kind): item.name or item.file for item in items if item.file}


def _write(pack: draft.Pack, row: models.Pack, copies: dict[rows.FileKey, media.Stored]) -> None:
    row.whole = False
    row.save()
    files = {
        key: (models.MediaFile(pack=row, path=copy.path), copy.kind) for key, copy in copies.items()
    }
    _insert(file for file, _kind in files.values())
    rounds = [
        (pack_round, rows.round_row(pack_round, row, position))
        for position, pack_round in enumerate(pack.rounds, 1)
    ]
    _insert(round_row for _round, round_row in rounds)
    themes = [
        (theme, rows.theme_row(theme, round_row, position))
        for pack_round, round_row in rounds
        for position, theme in enumerate(pack_round.themes, 1)
    ]
    _insert(theme_row for _theme, theme_row in themes)
    questions = [
        (question, rows.question_row(question, theme_row, position))
        for theme, theme_row in themes
        for position, question in enumerate(theme.questions, 1)
    ]
    _insert(question_row for _question, question_row in questions)
    _insert(
        item
        for question, question_row in questions
        for item in rows.item_rows(question, question_row, files)
    )
    if pack.logo and (logo := files.get((pack.logo.file, pack.logo.kind))):
        row.logo = logo[0]
    row.whole = True
    row.save()


def _insert(new_rows: Iterator[Model]) -> None:
    while batch := list(islice(new_rows, BATCH)):
        started = time.monotonic()
        type(batch[0])._default_manager.bulk_create(batch)
        if len(batch) == BATCH:
            # SQLite has no queue of writers: a waiting room only retries, and needs a gap to hit.
            time.sleep(time.monotonic() - started)


def _try_to_delete(row: models.Pack) -> None:
    # If the database still refuses, the pack stays hidden until `_delete_abandoned` finds it.
    with suppress(DatabaseError):
        delete_pack(row)


def _delete_abandoned() -> None:
    """Clears what a killed import or deletion left."""
    long_ago = timezone.now() - ABANDONED_AFTER
    for row in models.Pack.including_partial.filter(whole=False, created_at__lt=long_ago):
        delete_pack(row)
