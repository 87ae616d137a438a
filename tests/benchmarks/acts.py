"""Time what runs too seldom for a percentile, or outside a request: `python -m` this.

A player's acts are one transaction each, so on SQLite they show how long other writers wait.
"""

import time
from functools import partial
from itertools import product

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.conf import settings  # noqa: E402
from django.db import connection  # noqa: E402
from django.utils.module_loading import import_string  # noqa: E402

from charts.models import Chart, Origin  # noqa: E402
from charts.own.twins import twins_of  # noqa: E402
from leaderboard.accounts.deleting import delete_account  # noqa: E402
from leaderboard.accounts.export import export_json  # noqa: E402
from leaderboard.accounts.merging import merge_guest  # noqa: E402
from leaderboard.accounts.renaming import rename  # noqa: E402
from leaderboard.boards.claims import set_barred  # noqa: E402
from leaderboard.boards.feeds import AtlasFeed  # noqa: E402
from leaderboard.boards.summary_feeds import RecordsFeed, SprintFeed  # noqa: E402
from leaderboard.events.state import EventFeed  # noqa: E402
from leaderboard.profiles.privacy import set_privacy  # noqa: E402
from summandum_site.accounts.models import Player  # noqa: E402
from tests.benchmarks.big_features import FULL_EVENT, add_attempts, add_guests  # noqa: E402

GUESTS_SOLVES = 500


def list_acts():
    keen, (guest,) = Player.objects.get(name="Player 2"), add_guests(1)
    charts = list(Chart.objects.filter(origin=Origin.SHELF).order_by("pk")[:GUESTS_SOLVES])
    add_attempts(product([guest], charts))
    own = next(chart for chart in charts if chart.rows == 6)
    feeds = AtlasFeed(), RecordsFeed(), SprintFeed("summandum-6"), EventFeed(FULL_EVENT)
    return {
        **{f"Task {task}": import_string(task) for task in settings.CELERY_BEAT_SCHEDULE},
        **{f"Read the {feed.kind} feed": feed.read for feed in feeds},
        "Look for an own chart's twins": partial(twins_of, own.grid, own.solution, keen.pk),
        "Merge a guest into the keenest": partial(merge_guest, guest_key=guest.key, account=keen),
        "Export the keenest": lambda: sum(map(len, export_json(keen))),
        "Bar the keenest": partial(set_barred, player=keen, barred=True),
        "Lift that bar": partial(set_barred, player=keen, barred=False),
        "Rename the keenest": partial(rename, player=keen, name="Renamed"),
        "Close their profile": partial(set_privacy, player=keen, is_private=True),
        "Delete the keenest": partial(delete_account, player=keen),
    }


def measure(act):
    queries = []

    def count(execute, sql, *arguments):
        queries.append(sql)
        return execute(sql, *arguments)

    with connection.execute_wrapper(count):
        start = time.perf_counter()
        act()
        return (time.perf_counter() - start) * 1000, len(queries)


def main():
    measured = [(*measure(act), name) for name, act in list_acts().items()]
    for ms, queries, name in sorted(measured, reverse=True):
        print(f"{name:<76}{ms:8.0f} ms, {queries} queries")


if __name__ == "__main__":
    main()
