"""The database as one SQLite file, whichever kind the site runs on."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path

from django.core.management import CommandError
from django.core.management.color import no_style
from django.core.management.sql import emit_post_migrate_signal
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from rooms.storage import health

BATCH = 1000
COPY_ALIAS = "backup"
SQLITE_SUFFIXES = ("", "-wal", "-shm")
# The host's user is there from the first command on.
BIRTHDAYS = {"auth_user": "date_joined", "packs_pack": "created_at"}

Migration = tuple[str, str]


def site() -> Database:
    return connections[DEFAULT_DB_ALIAS]


def file() -> Path | None:
    """None with PostgreSQL."""
    return Path(site().settings_dict["NAME"]) if site().vendor == "sqlite" else None


def parts() -> list[Path]:
    """The SQLite file and those beside it, as far as they exist."""
    named = (Path(f"{file()}{suffix}") for suffix in SQLITE_SUFFIXES if file())
    return [part for part in named if part.exists()]


def is_blank_file() -> bool:
    """Opening it would make a new database, and discard the log that the old one left."""
    path = file()
    return path is not None and not (path.exists() and path.stat().st_size)


def is_empty() -> bool:
    if is_blank_file():
        return True
    with site().cursor() as cursor:
        for table in set(BIRTHDAYS) & set(site().introspection.table_names(cursor)):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return False
    return True


def birthdays(path: Path) -> set[str]:
    """When its users and packs were added. Two copies of one site's data have some in common."""
    query = " UNION ".join(f"SELECT {column} FROM {table}" for table, column in BIRTHDAYS.items())
    with closing(sqlite3.connect(path)) as copy:
        return {moment for [moment] in copy.execute(query)}


def work_on_copy(folder: Path) -> None:
    """From here on the site's database is an upgraded copy, and the file itself is only read."""
    path = file()
    if path is None or is_blank_file():
        return
    try:
        with (
            closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as source,
            closing(sqlite3.connect(folder / path.name)) as copy,
        ):
            source.backup(copy)
    except sqlite3.OperationalError:
        # SQLite reads this way only beside a running server, so nothing is writing to the files.
        for part in parts():
            shutil.copyfile(part, folder / part.name)
    site().close()
    site().settings_dict["NAME"] = folder / path.name
    if not is_empty():
        _migrate()


def applied() -> set[Migration]:
    return set(MigrationLoader(site()).applied_migrations)


def is_newer() -> bool:
    loader = MigrationLoader(site())
    squashed = (key for migration in loader.disk_migrations.values() for key in migration.replaces)
    return not set(loader.applied_migrations) <= {*loader.disk_migrations, *squashed}


def refuse_newer() -> None:
    if is_newer():
        raise CommandError(
            _(
                "The database was last used by a newer version. Install that version again, "
                "or restore a backup made by this one."
            )
        )


def dump(path: Path) -> None:
    """Writes the site's database as it is at one moment, without holding up its writers."""
    if site().vendor == "sqlite":
        site().ensure_connection()
        with closing(sqlite3.connect(path)) as copy:
            site().connection.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        return
    refuse_newer()
    done = applied()
    with as_site(path):
        _migrate(only=done)
    with _opened(path, COPY_ALIAS) as copy, transaction.atomic(), site().cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        _copy_rows(site(), copy)


def is_sound(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as copy:
            return bool(copy.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if health.cause(error) == "damaged":
            return False
        raise


def upgrade(path: Path) -> None:
    with as_site(path):
        _migrate()
        emit_post_migrate_signal(verbosity=0, interactive=False, db=DEFAULT_DB_ALIAS)


def load(path: Path) -> None:
    """Replaces the site's database with an upgraded file, in one transaction."""
    if site().vendor == "sqlite":
        site().ensure_connection()
        with closing(sqlite3.connect(path)) as copy:
            copy.backup(site().connection, progress=_give_up_on_a_lock)
        return
    _migrate()
    with _opened(path, COPY_ALIAS) as copy:
        _copy_rows(copy, site())
    # Planned on the statistics of empty tables, a long history's pages take seconds.
    with site().cursor() as cursor:
        cursor.execute("ANALYZE")


@contextmanager
def as_site(path: Path) -> Iterator[None]:
    """A data migration that names no database then changes the file, and not the site's rows."""
    real = site()
    try:
        with _opened(path, DEFAULT_DB_ALIAS):
            yield
    finally:
        connections[DEFAULT_DB_ALIAS] = real


@contextmanager
def _opened(path: Path, alias: str) -> Iterator[Database]:
    options = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": path,
        "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"},
    }
    database = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: options})[alias]
    connections[alias] = database
    try:
        yield database
    finally:
        database.close()
        with suppress(AttributeError):
            del connections[alias]


def _give_up_on_a_lock(status: int, remaining: int, total: int) -> None:
    """Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def _migrate(only: set[Migration] | None = None) -> None:
    executor = MigrationExecutor(site())
    graph = executor.loader.graph
    executor.migrate(graph.leaf_nodes() if only is None else _latest(executor.loader, only))


def _latest(loader: MigrationLoader, done: set[Migration]) -> list[Migration]:
    """Those that no later one of their app follows: asked for, any other would undo its heirs."""
    nodes = loader.graph.node_map
    return [
        key
        for key in sorted(done & set(nodes))
        if not any(heir.key in done and heir.key[0] == key[0] for heir in nodes[key].children)
    ]


def _copy_rows(source: Database, target: Database) -> None:
    """Both have the same migrations applied, which need not be all that there are."""
    loader = MigrationLoader(source)
    state = loader.project_state(_latest(loader, set(loader.applied_migrations)))
    models = [
        model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    with transaction.atomic(using=target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [one._meta.db_table for one in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: Database, target: Database) -> None:
    """Not `bulk_create`, which would stamp every `auto_now_add` field anew."""
    fields = [field for field in model._meta.local_fields if field.column]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
    table = model._base_manager.using(source.alias).order_by("pk")
    rows = (
        [field.get_db_prep_save(value, target) for field, value in zip(fields, row, strict=True)]
        for row in table.values_list(*(field.attname for field in fields)).iterator(BATCH)
    )
    with target.cursor() as cursor:
        while batch := list(islice(rows, BATCH)):
            cursor.executemany(insert, batch)
