"""The longest logs and both reasons for a hold, as version 1 stored them, on both databases."""

import json

import pytest

from tests.services.servers import run_summandum, site_environment

MIGRATE_AND_PRINT = """
import json
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

def migrate(name):
    executor = MigrationExecutor(connection)
    executor.migrate([("leaderboard", name)])
    return executor.loader.project_state(("leaderboard", name)).apps.get_model

model, now = migrate("0001_initial"), timezone.now()
chart = model("charts.Chart").objects.create(origin="free", solution=[], rows=4, columns=4)
logs = [None, [], [[ms * 7, ms % 8, ms % 5 or None] for ms in range(20_000)]]
logs += [[[0, 0, 0], [2**40 + n, 1, None]] for n in range(250)]
holds = ["", "Under 200 ms a cell.", "Under a third of the previous record."]
for number, log in enumerate(logs):
    player = model("accounts.Player").objects.create()
    solve = {"player": player, "chart": chart, "time_ms": 100 + number, "finished_at": now}
    attempt = model("leaderboard.Attempt").objects.create(opened_at=now, moves=log, **solve)
    if number < len(holds):
        times = model("leaderboard.FastestTime").objects
        times.create(attempt=attempt, held_because=holds[number], **solve)
model("leaderboard.Board").objects.create(chart=chart, claims=1, record=times.get(time_ms=100))

for name in "0004_hold_codes_and_record_times", "0001_initial":
    model = migrate(name)
    attempts = model("leaderboard.Attempt").objects.order_by("time_ms")
    times = model("leaderboard.FastestTime").objects.order_by("time_ms")
    print(json.dumps({
        "logs_are_whole": [attempt.moves for attempt in attempts] == logs,
        "holds": [time.held_because for time in times],
        "record_ms": getattr(model("leaderboard.Board").objects.get(), "record_ms", None),
    }))
"""


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_logs_and_holds_are_migrated_whole_and_can_be_migrated_back(engine, request, tmp_path):
    env = site_environment(tmp_path)
    if engine == "postgresql":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
    printed = run_summandum(env, "shell", "--no-imports", "--command", MIGRATE_AND_PRINT)
    upgraded, undone = map(json.loads, printed.splitlines())
    assert upgraded == {
        "logs_are_whole": True,
        "holds": ["", "too_fast", "far_under_record"],
        "record_ms": 100,
    }
    assert undone == {
        "logs_are_whole": True,
        "holds": ["", "Under 200 ms a cell.", "Under a third of the previous record."],
        "record_ms": None,
    }
