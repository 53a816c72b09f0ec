"""A new SQLite database is made from the models, and must be what the migrations would make."""

import re
import sqlite3
from contextlib import closing

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from jeopardy import schema
from jeopardy.backups import databases

# Their ids depend on the order in which the apps were met.
ROWS = {
    "django_migrations": "SELECT app, name FROM django_migrations",
    "django_content_type": "SELECT app_label, model FROM django_content_type",
    "auth_permission": """SELECT app_label, model, codename, name FROM auth_permission
        JOIN django_content_type AS kind ON kind.id = content_type_id""",
}
# One that is outside any brackets.
COMMA = re.compile(r", (?![^()]*\))")


def contents(path):
    """Each table, index and trigger as it was declared, with the columns in any order."""
    found = {}
    with closing(sqlite3.connect(path)) as database:
        declared = "SELECT type, name, sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%'"
        for kind, name, sql in database.execute(declared).fetchall():
            if kind == "table":
                columns = sql.partition("(")[2].removesuffix(")")
                rows = database.execute(ROWS.get(name, f"SELECT * FROM {name}"))
                found[name] = sorted(COMMA.split(columns)), sorted(rows)
            else:
                found[name] = sql
    return found


@pytest.fixture
def new_database(transactional_db, tmp_path):
    with databases.as_site(tmp_path / "new.sqlite3"):
        yield tmp_path / "new.sqlite3"


def test_new_database_is_what_the_migrations_would_make(new_database, tmp_path):
    schema.update()
    with databases.as_site(tmp_path / "migrated.sqlite3"):
        call_command("migrate", verbosity=0)

    assert contents(new_database) == contents(tmp_path / "migrated.sqlite3")
    executor = MigrationExecutor(connection)
    assert executor.migration_plan(executor.loader.graph.leaf_nodes()) == []


def test_creation_that_is_cut_short_leaves_nothing_and_is_made_again(new_database, monkeypatch):
    def interrupt(**_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(schema, "emit_post_migrate_signal", interrupt)
        with pytest.raises(KeyboardInterrupt):
            schema.update()
    assert contents(new_database) == {}

    schema.update()
    assert schema.is_current()


def test_database_that_an_earlier_version_left_half_made_is_migrated(new_database):
    call_command("migrate", "auth", verbosity=0)
    assert not schema.is_current()

    schema.update()

    assert schema.is_current()


def test_database_of_a_newer_version_is_not_current(new_database):
    schema.update()

    MigrationRecorder(connection).record_applied("packs", "9999_from_the_future")

    assert not schema.is_current()
