"""Bringing a pack in: parse, copy the media, and only then write, in short transactions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import IO

from django.conf import settings
from django.db import DatabaseError
from django.db.models import Model
from django.utils.translation import gettext as _

from packs import draft, draft_to_rows, durable, formats, media, models, played, unclaimed_media
from packs.deleting import delete_abandoned_packs, delete_orphan_files, delete_pack
from packs.draft import Refused
from packs.formats.source import Opener, shown_name
from packs.limits import PastLimit, check_question_count
from packs.long_writes import then_a_gap
from packs.renditions import storage
from packs.workers.pool import Progress

BATCH = 100
COPYING_SHARE = 0.9


def import_all(
    path: Path | str,
    name: str | None = None,
    *,
    columns: Sequence[str] = (),
    progress: Progress | None = None,
) -> list[models.Pack]:
    """Takes what `formats.read` does. Raises Refused, leaving no rows or files behind."""
    path = Path(path)
    name = shown_name(path, name)
    stored: list[models.Pack] = []
    with formats.read(path, name, columns) as first:
        sources = (first, *first.others)

        def tell(share: float) -> None:
            if progress:
                progress((len(stored) + share) / len(sources))

        try:
            with suppress(DatabaseError):
                delete_orphan_files()
            for source in sources:
                row = store(
                    source.pack,
                    open_file=source.open_file,
                    notes=source.notes,
                    source_name=name,
                    source_format=source.format,
                    progress=tell,
                )
                stored.append(row)
            tell(0)
        except BaseException:
            for row in stored:
                _try_to_delete(row)
            raise
    return stored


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
    source_name: str = "",
    source_format: str = "",
    progress: Progress | None = None,
) -> models.Pack:
    """Saves a new pack with its own copy of each file, which by default is under MEDIA_ROOT."""
    check_question_count(sum(1 for _place in draft.places(pack)))
    row = draft_to_rows.pack_row(pack)
    row.demo = demo
    row.source_name = source_name
    row.source_format = source_format
    notes = list(notes)
    copies: dict[draft_to_rows.FileKey, media.Stored] = {}
    try:
        delete_abandoned_packs()
        files = _files(pack)
        for done, (key, (name, places)) in enumerate(files.items(), 1):
            try:
                with open_file(key[0]) as stream:
                    if stream is not None:
                        copies[key] = media.save(stream, name, key[1], sync=not demo)
                        if open_file is _open_stored:
                            storage.share(key[0], copies[key].path)
            except PastLimit as refusal:
                notes += (draft.Note(message=str(refusal), place=place) for place in places)
            if progress:
                progress(COPYING_SHARE * done / len(files))
        if demo:
            # Quicker together. For large files, one long wait would pass for a stall.
            durable.sync(*(Path(settings.MEDIA_ROOT, copy.path) for copy in copies.values()))
        _write(pack, row, copies, notes, _batch_counter(pack, progress))
        unclaimed_media.forget(copy.path for copy in copies.values())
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


def _files(pack: draft.Pack) -> dict[draft_to_rows.FileKey, tuple[str, list[draft.Place | None]]]:
    """The name of each file, and the places that use it."""
    files: dict[draft_to_rows.FileKey, tuple[str, list[draft.Place | None]]] = {}
    for place, item in draft.media_items(pack):
        if item.file:
            _name, places = files.setdefault((item.file, item.kind), (item.name or item.file, []))
            if place not in places[-1:]:
                places.append(place)
    return files


def _batch_counter(pack: draft.Pack, progress: Progress | None) -> Callable[[], None]:
    """Progress that stood still for a large pack's rows would pass for a stall."""
    batches = count(1)
    # A question and its one fragment are two rows.
    expected = 2 * sum(1 for _place in draft.places(pack)) / BATCH + 1

    def tell() -> None:
        done = next(batches)
        if progress:
            progress(COPYING_SHARE + (1 - COPYING_SHARE) * done / (done + expected))

    return tell


def _write(
    pack: draft.Pack,
    row: models.Pack,
    copies: dict[draft_to_rows.FileKey, media.Stored],
    notes: list[draft.Note],
    after_batch: Callable[[], None],
) -> None:
    insert = partial(_insert, after_batch=after_batch)
    row.whole = False
    _without_nul(row).save()
    files = {
        key: (models.MediaFile(pack=row, path=copy.path), copy.kind) for key, copy in copies.items()
    }
    insert(file for file, _kind in files.values())
    rounds = [
        (pack_round, draft_to_rows.round_row(pack_round, row, position))
        for position, pack_round in enumerate(pack.rounds, 1)
    ]
    insert(round_row for _round, round_row in rounds)
    themes = [
        (theme, draft_to_rows.theme_row(theme, round_row, position))
        for pack_round, round_row in rounds
        for position, theme in enumerate(pack_round.themes, 1)
    ]
    insert(theme_row for _theme, theme_row in themes)
    questions = [
        (question, draft_to_rows.question_row(question, theme_row, position))
        for theme, theme_row in themes
        for position, question in enumerate(theme.questions, 1)
    ]
    insert(question_row for _question, question_row in questions)
    insert(
        item
        for question, question_row in questions
        for item in draft_to_rows.item_rows(question, question_row, files)
    )
    insert(
        draft_to_rows.note_rows(notes, row, [question_row for _question, question_row in questions])
    )
    if pack.logo and (logo := files.get((pack.logo.file, pack.logo.kind))):
        row.logo = logo[0]
    played.recognise(models.Question.objects.filter(theme__round__pack=row))
    row.whole = True
    row.save()


def _insert(new_rows: Iterator[Model], after_batch: Callable[[], None]) -> None:
    while batch := list(map(_without_nul, islice(new_rows, BATCH))):
        with then_a_gap() if len(batch) == BATCH else nullcontext():
            type(batch[0])._default_manager.bulk_create(batch)
        after_batch()


def _without_nul(row: Model) -> Model:
    """PostgreSQL cannot store this character, and no form in the editor would take it back."""
    for name, value in vars(row).items():
        if isinstance(value, str) and "\0" in value:
            setattr(row, name, value.replace("\0", " "))
    return row


def _try_to_delete(row: models.Pack) -> None:
    # If the database still refuses, the pack stays hidden until a later import clears it.
    with suppress(DatabaseError):
        delete_pack(row)
