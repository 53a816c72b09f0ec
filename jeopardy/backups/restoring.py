"""Restoring, in an order that leaves working data wherever it is cut short.

Media is never rewritten and its names are random, so both sets can lie side by side while one
transaction replaces the database.
"""

from contextlib import ExitStack, suppress
from pathlib import Path

from django.utils.translation import gettext as _

from jeopardy.backups import archive, databases, files, making
from packs import durable
from rooms.storage import trash


def restore(path: Path) -> tuple[archive.Manifest, Path]:
    """Returns what was restored, and where the replaced data is kept. No server may be running."""
    failure = _("The backup could not be restored: %(cause)s.")
    with making.explained(failure), files.scratch() as folder:
        manifest = archive.unpack(path, folder)
        _check_database(folder / archive.DATABASE, path)
        databases.upgrade(folder / archive.DATABASE)
        with databases.as_site(folder / archive.DATABASE):
            trash.renew_open_rooms()
        with ExitStack() as undo:
            kept = _keep_present_data(undo)
            _add_files(folder, manifest.files or {}, undo)
            databases.load(folder / archive.DATABASE)
            undo.pop_all()
        if manifest.files is not None:
            _finish(folder, manifest.files)
    return manifest, kept


def start_afresh() -> Path:
    """Moves what is left of a lost or damaged database's data out of the way, and says where."""
    failure = _("The old files could not be moved: %(cause)s.")
    with making.explained(failure), ExitStack() as undo:
        kept = _keep_as_it_is(files.shelf() / f"set-aside-{making.stamp()}", undo)
        undo.pop_all()
    for name in files.present():
        files.remove(name)
    return kept


def _check_database(database: Path, path: Path) -> None:
    if not databases.is_sound(database):
        raise archive.damaged(path)
    with databases.as_site(database):
        if not databases.applied():
            raise archive.damaged(path)
        if databases.is_newer():
            raise archive.newer(path)


def _keep_present_data(undo: ExitStack) -> Path:
    kept = files.shelf() / f"before-restore-{making.stamp()}.zip"
    if not databases.is_blank_file():
        with suppress(making.DamagedDatabase):
            making.back_up(kept)
            return kept
    return _keep_as_it_is(kept.with_suffix(""), undo)


def _keep_as_it_is(folder: Path, undo: ExitStack) -> Path:
    """A damaged SQLite file takes no transaction, so it makes way for a new one."""
    for name in (files.KEY, *files.present()):
        files.add(files.location(name), folder / name)
    databases.site().close()
    for part in databases.parts():
        undo.callback(part.rename(folder / part.name).replace, part)
    durable.sync(folder, folder.parent)
    undo.callback(databases.site().close)
    return folder


def _add_files(folder: Path, entries: dict[str, str], undo: ExitStack) -> None:
    placed: dict[str, Path] = {}
    for name, entry in entries.items():
        if name == files.KEY:
            continue
        target = files.location(name)
        if not target.exists():
            undo.callback(files.remove, name)
        files.add(placed.get(entry, folder / entry), target)
        placed.setdefault(entry, target)


def _finish(folder: Path, entries: dict[str, str]) -> None:
    if files.KEY in entries:
        key = folder / entries[files.KEY]
        key.chmod(0o600)
        files.place(key, files.location(files.KEY))
    for name in set(files.present()) - set(entries):
        files.remove(name)
