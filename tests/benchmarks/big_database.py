"""Fill an empty SQLite site with a million fastest times: `python -m` this, with its settings."""

import random
from datetime import timedelta
from itertools import count, islice

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from charts.facts import only_solution  # noqa: E402
from charts.making import build_chart  # noqa: E402
from charts.models import Chart, Shelf, Status  # noqa: E402
from game.kinds import KINDS  # noqa: E402
from leaderboard.boards.rebuilding import rebuild  # noqa: E402
from leaderboard.logs import LogField  # noqa: E402
from leaderboard.models import FastestTime  # noqa: E402
from summandum_site.accounts.models import Player  # noqa: E402
from summandum_site.accounts.names import name_key  # noqa: E402
from tests.benchmarks.big_features import add_features  # noqa: E402
from tests.benchmarks.big_site import BUSIEST  # noqa: E402

PLAYERS, CHARTS, TIMES = 100_000, 5_000, 1_000_000


def add_charts():
    known = set(Chart.objects.values_list("fingerprint", flat=True))

    def new_charts():
        for seed in count():
            grid = KINDS["summandum"].generate(6, None, seed)
            chart = build_chart(grid, only_solution(grid), None, status=Status.PUBLISHED)
            if chart.fingerprint not in known:
                known.add(chart.fingerprint)
                yield chart

    charts = list(islice(new_charts(), CHARTS - Chart.objects.published().count()))
    for number, chart in enumerate(charts):
        if number % 50 == 0:
            name = f"more-{number // 50}"
            shelf = Shelf.objects.create(
                slug=name,
                title=name,
                kind="summandum",
                status=Status.PUBLISHED,
                position=9 + number,
            )
        chart.shelf, chart.position = shelf, number
    Chart.objects.bulk_create(charts)


def solves(chance):
    """Everyone has solved the busiest chart, `Player 0` slowest. `Player 2` has solved them all."""
    players = list(Player.objects.order_by("pk").values_list("pk", flat=True))
    charts = list(Chart.objects.published().order_by("pk").values_list("pk", "slug", "solution"))
    share, spare = divmod(TIMES - PLAYERS, len(charts) - 1)
    start = timezone.now().replace(tzinfo=None) - timedelta(days=300)
    slowest, _, keenest, *others = players
    sizes = (share + (index < spare) for index in count())
    for chart, slug, solution in charts:
        solvers = players if slug == BUSIEST else [keenest, *chance.sample(others, next(sizes) - 1)]
        log = LogField().get_prep_value([(c * 500, c, n) for c, n in enumerate(solution)])
        for player in solvers:
            time_ms = 10**7 if player == slowest else 6000 + int(chance.lognormvariate(11, 0.6))
            finished = start + timedelta(seconds=chance.uniform(0, 25e6))
            yield chance.randbytes(16).hex(), player, chart, time_ms, str(finished), log


def add_times(chance):
    sqlite = connection.connection
    indexes = sqlite.execute(
        "SELECT name, sql FROM sqlite_master WHERE type = 'index' AND sql NOT NULL"
        " AND tbl_name IN ('leaderboard_attempt', 'leaderboard_fastesttime')"
    ).fetchall()
    # An index is made much faster from all its rows than row by row.
    for name, _ in indexes:
        sqlite.execute(f"DROP INDEX {name}")
    sqlite.executemany(
        "INSERT INTO leaderboard_attempt (id, player_id, chart_id, time_ms, finished_at,"
        " opened_at, moves, by_curator, assisted, interrupted, discontinuous, late)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?5, ?6, 0, 0, 0, 0, 0)",
        solves(chance),
    )
    sqlite.execute(
        "INSERT INTO leaderboard_fastesttime (attempt_id, player_id, chart_id, time_ms,"
        " finished_at, claimed_at, status, held_because)"
        " SELECT id, player_id, chart_id, time_ms, finished_at, finished_at, 'listed', ''"
        " FROM leaderboard_attempt"
    )
    for _, create in indexes:
        sqlite.execute(create)


def main():
    call_command("prepare")
    for pragma in (
        "cache_size=-2000000",
        "journal_mode=OFF",
        "synchronous=OFF",
        "foreign_keys=OFF",
    ):
        connection.cursor().execute(f"PRAGMA {pragma}")
    with transaction.atomic():
        add_charts()
        Player.objects.bulk_create(
            Player(
                name=f"Player {n}",
                name_key=name_key(f"Player {n}"),
                password="!",
                is_staff=n == 1,
                is_superuser=n == 1,
            )
            for n in range(PLAYERS)
        )
        add_times(random.Random(0))
        Chart.objects.published().update(last_opened_on=timezone.localdate(), was_solved=True)
        assert FastestTime.objects.count() == TIMES
        add_features()
        rebuild()


if __name__ == "__main__":
    main()
