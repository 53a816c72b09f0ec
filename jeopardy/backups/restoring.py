"""Restoring, in an order that leaves working data wherever it is cut short.

Media is never rewritten and its names are random, so both sets can lie side by side while one
transaction replaces the database.
"""

from contextlib import ExitStack
from pathlib import Path

from django.utils.translation import gettext as _

from jeopardy.backups import archive, databases, files, making

SQLITE_SUFFIXES = ("", "-wal", "-shm")


def restore(path: Path) -> tuple[archive.Manifest, Path]:
    """Returns what was restored, and where the replaced data is kept. No server may be running."""
    failure = _("The backup could not be restored: %(cause)s.")
    with making.explained(failure), files.scratch() as folder:
        manifest = archive.unpack(path, folder)
        _check_database(folder / archive.DATABASE, path)
        databases.upgrade(folder / archive.DATABASE)
        with ExitStack() as undo:
            kept = _keep_present_data(undo)
            _add_files(folder, manifest.files or {}, undo)
            databases.load(folder / archive.DATABASE)
            undo.pop_all()
        if manifest.files is not None:
            _finish(folder, manifest.files)
    return manifest, kept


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
    try:
        making.back_up(kept)
    except making.DamagedDatabase:
        return _keep_as_it_is(kept.with_suffix(""), undo)
    return kept


def _keep_as_it_is(folder: Path, undo: ExitStack) -> Path:
    """A damaged SQLite file takes no transaction, so it makes way for a new one."""
    for name in (files.KEY, *files.present()):
        files.place(files.location(name), folder / name)
    databases.site().close()
    for suffix in SQLITE_SUFFIXES:
        part = Path(f"{databases.site().settings_dict['NAME']}{suffix}")
        if part.exists():
            undo.callback(part.rename(folder / part.name).replace, part)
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
        files.place(placed.get(entry, folder / entry), target)
        placed.setdefault(entry, target)


def _finish(folder: Path, entries: dict[str, str]) -> None:
    if files.KEY in entries:
        key = folder / entries[files.KEY]
        key.chmod(0o600)
        files.place(key, files.location(files.KEY))
    for name in set(files.present()) - set(entries):
        files.remove(name)
