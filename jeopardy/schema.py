"""Brings the database's tables up to date, and quickly when it is new or already so."""

import pkgutil
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.core.management.sql import emit_post_migrate_signal
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder


def is_current() -> bool:
    """Goes by the names of the migrations' files, as importing them all is slow."""
    return set(MigrationRecorder(connection).applied_migrations()) == _migrations()


def update() -> None:
    if is_current():
        return
    if connection.vendor == "sqlite" and not connection.introspection.table_names():
        _create()
        return
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)


def _create() -> None:
    """Straight from the models and in one transaction. Migrating takes eight times as long.

    tests/site/test_schema.py holds the result to be what the migrations would have made.
    """
    record = MigrationRecorder.Migration
    with connection.schema_editor() as editor:
        editor.create_model(record)
        for model in apps.get_models():
            if model._meta.can_migrate(connection):
                editor.create_model(model)
        rows = (record(app=app, name=name) for app, name in sorted(_migrations()))
        MigrationRecorder(connection).migration_qs.bulk_create(rows)
        emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _migrations() -> set[tuple[str, str]]:
    return {
        (app.label, module.name)
        for app in apps.get_app_configs()
        for module in pkgutil.iter_modules([str(Path(app.path, "migrations"))])
    }
