"""Fill an empty SQLite site with one sprint result for each of so many players, all this week."""

import sys

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402

from leaderboard.boards.rebuilding import rebuild  # noqa: E402
from tests.leaderboard.sprints.making import make_result  # noqa: E402

NEW_UUID = "printf('%032x', n)"
# From 20 s to two minutes, and thickest in the middle.
TIME_MS = "20000 + abs(random() % 50000) + abs(random() % 50000)"


def copy_row(model, count, **changes):
    """Copy the model's one row. Each change is SQL, in which `n` numbers the copies from 2."""
    table, columns = model._meta.db_table, [field.column for field in model._meta.concrete_fields]
    values = [changes.get(column, f'"{column}"') for column in columns]
    connection.connection.execute(
        f"WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies LIMIT {count})"
        f" INSERT INTO {table} ({', '.join(columns)}) SELECT {', '.join(values)}"
        f" FROM (SELECT * FROM {table} LIMIT 1), copies"
    )


def main(results):
    call_command("migrate", verbosity=0)
    time, copies, name = make_result(), results - 1, "'sprinter ' || n"
    with transaction.atomic():
        names = {"name": name, "name_key": name, "name_skeleton": name}
        copy_row(type(time.player), copies, id="n", key=NEW_UUID, **names)
        owned = {"player_id": "n", "chart_id": str(time.chart_id)}
        copy_row(type(time.attempt), copies, id=NEW_UUID, **owned)
        copy_row(type(time), copies, id="n", attempt_id=NEW_UUID, time_ms=TIME_MS, **owned)
        rebuild()


if __name__ == "__main__":
    main(int(sys.argv[1]))
