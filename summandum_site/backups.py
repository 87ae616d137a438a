"""A backup is a SQLite database, whatever the site runs on.

So an old backup is brought up to date by the ordinary migrations, and restoring a SQLite site's
own file is the move to PostgreSQL.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from django.apps import apps
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

BACKUP = "backup"
BATCH = 2000


def back_up(path: Path) -> None:
    """Write one consistent moment of a running site. The file appears whole or not at all."""
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "draft"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            _snapshot(Path(connection.settings_dict["NAME"]), draft)
        else:
            with _migrated(draft), transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                _replace_rows(source=DEFAULT_DB_ALIAS, target=BACKUP)
        draft.rename(path)


def restore(path: Path) -> None:
    """Replace every row of the site's database, in one transaction. `path` is only read."""
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy"
        _snapshot(path, copy)
        with _migrated(copy, must_hold_a_site=True):
            _replace_rows(source=BACKUP, target=DEFAULT_DB_ALIAS)


def analyse() -> None:
    """Until then PostgreSQL takes restored tables for empty, and plans its queries badly."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _snapshot(source: Path, target: Path) -> None:
    with (
        closing(sqlite3.connect(f"{source.absolute().as_uri()}?mode=rw", uri=True)) as reader,
        closing(sqlite3.connect(target)) as writer,
    ):
        reader.backup(writer)
        writer.execute("PRAGMA journal_mode=DELETE")


@contextmanager
def _migrated(path: Path, *, must_hold_a_site: bool = False) -> Iterator[None]:
    """Connect to the file as BACKUP, with this release's tables."""
    file = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": {}}
    connections.settings[BACKUP] = connection.settings_dict | file
    try:
        executor = MigrationExecutor(connections[BACKUP])
        applied, graph = set(executor.loader.applied_migrations), executor.loader.graph
        if must_hold_a_site and not any(app == "charts" for app, _ in applied):
            raise CommandError("That database is not a Summandum site's.")
        if applied - set(graph.nodes):
            raise CommandError("That backup is from a newer release. Upgrade first.")
        executor.migrate(graph.leaf_nodes())
        yield
    finally:
        connections[BACKUP].close()
        del connections[BACKUP], connections.settings[BACKUP]


def _replace_rows(*, source: str, target: str) -> None:
    models = [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]
    writer = connections[target]
    with transaction.atomic(target), writer.cursor() as cursor:
        for statement in writer.ops.sql_flush(no_style(), [m._meta.db_table for m in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source=source, target=target)
        for statement in writer.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], *, source: str, target: str) -> None:
    # Not `bulk_create`, which would stamp `auto_now` fields anew.
    writer, fields = connections[target], model._meta.concrete_fields
    quote = writer.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    into = f"{quote(model._meta.db_table)} ({columns})"
    rows = (
        [field.get_db_prep_save(value, writer) for field, value in zip(fields, row, strict=True)]
        for row in rows_of(model, source)
    )
    with writer.cursor() as cursor:
        if writer.vendor == "postgresql":
            with cursor.copy(f"COPY {into} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            insert = f"INSERT INTO {into} VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
            while batch := list(islice(rows, BATCH)):
                cursor.executemany(insert, batch)


def rows_of(model: type[Model], source: str) -> Iterator[tuple[object, ...]]:
    """A batch at a time: with no server-side cursor, `iterator` would fetch the whole table."""
    names = [field.attname for field in model._meta.concrete_fields]
    key = model._meta.pk.attname  # "pk" could sort by the ordering of a model that it refers to.
    table = rest = model._base_manager.using(source).order_by(key).values_list(*names)
    while batch := list(rest[:BATCH]):
        yield from batch
        rest = table.filter(pk__gt=batch[-1][names.index(key)])
