"""Fill a prepared site for `stalls`, and print its players' sessions: `python -m` this SCALE."""

import json
import sys

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.conf import settings  # noqa: E402
from django.db import transaction  # noqa: E402
from django.test import Client  # noqa: E402

from charts.facts import only_solution  # noqa: E402
from charts.making import build_chart  # noqa: E402
from charts.models import Status  # noqa: E402
from game.grid import Grade  # noqa: E402
from game.kinds import KINDS  # noqa: E402
from leaderboard.boards.claims import set_status  # noqa: E402
from leaderboard.models import Attempt, TimeStatus  # noqa: E402
from tests.factories import make_account, make_shelf, make_time  # noqa: E402

TIMES, PRINTED, LONG_LOGS, LONGEST_LOG = 5000, 333, 110, 20_000


def session_of(player):
    client = Client()
    client.force_login(player)
    return client.cookies[settings.SESSION_COOKIE_NAME].value


def add_charts(count):
    charts = []
    for number in range(count):
        if number % PRINTED == 0:
            shelf = make_shelf()
        grid = KINDS["summandum"].generate(13, Grade.EASY, number)
        place = {"shelf": shelf, "position": number, "status": Status.PUBLISHED}
        charts.append(build_chart(grid, only_solution(grid), None, **place))
        charts[-1].save()
    return charts


@transaction.atomic
def main(scale):
    charts, cheat = add_charts(round(TIMES * scale)), make_account("Cheat")
    for chart in charts:
        set_status(time=make_time(chart, cheat), status=TimeStatus.LISTED)
    hoarders = [make_account(email=f"{number}@example.com") for number in range(4)]
    log = [[number, number % 26, number % 13] for number in range(LONGEST_LOG)]
    for hoarder in hoarders:
        for chart in charts[: round(LONG_LOGS * scale)]:
            make_time(chart, hoarder)
        Attempt.objects.filter(player=hoarder).update(moves=log)
    facts = {
        "curator": session_of(make_account(is_staff=True, is_superuser=True)),
        "cheat": cheat.pk,
        "hoarders": [session_of(hoarder) for hoarder in hoarders],
        "shelf": charts[0].shelf.slug,
        "printed": min(PRINTED, len(charts)),
    }
    print(json.dumps(facts))


if __name__ == "__main__":
    main(float(sys.argv[1]))
