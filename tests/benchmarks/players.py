"""Sign in the benchmark's players, and print their sessions: `python -m` this, with the settings.

First come the player in last place, a superuser and the one halfway down, then new accounts. Each
of those has had the busiest chart open for as long as a real solve takes, so that their claims land
all over its board.
"""

import random
import secrets
from datetime import timedelta

import django

import summandum_site  # noqa: F401  # Names the settings.
from tests.benchmarks.big_site import BUSIEST, PAGE, QUIET

django.setup()

from django.conf import settings  # noqa: E402
from django.contrib import auth  # noqa: E402
from django.contrib.sessions.models import Session  # noqa: E402
from django.db import transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from charts.models import Chart  # noqa: E402
from leaderboard.boards.claims import set_status  # noqa: E402
from leaderboard.boards.ranking import ranked  # noqa: E402
from leaderboard.daily.tasks import prepare_daily_charts  # noqa: E402
from leaderboard.models import Attempt, TimeStatus  # noqa: E402
from summandum_site.accounts.models import Player  # noqa: E402
from summandum_site.accounts.names import name_key  # noqa: E402
from summandum_site.accounts.sessions import SessionStore  # noqa: E402
from tests.factories import make_time  # noqa: E402

NEWCOMERS = 3000


def session_of(player):
    signed_in = {
        auth.SESSION_KEY: str(player.pk),
        auth.BACKEND_SESSION_KEY: settings.AUTHENTICATION_BACKENDS[0],
        auth.HASH_SESSION_KEY: player.get_session_auth_hash(),
    }
    expiry = timezone.now() + timedelta(days=1)
    return Session(secrets.token_hex(16), SessionStore().encode(signed_in), expiry)


@transaction.atomic
def main():
    regulars = [Player.objects.get_or_create(name=f"Player {n}")[0] for n in range(2)]
    newcomers = Player.objects.bulk_create(
        Player(name=f"New {n}", name_key=name_key(f"New {n}")) for n in range(NEWCOMERS)
    )
    busiest, chance, now = Chart.objects.get(slug=BUSIEST), random.Random(1), timezone.now()
    Attempt.objects.bulk_create(
        Attempt(
            player=player,
            chart=busiest,
            page=PAGE,
            opened_at=now - timedelta(milliseconds=chance.lognormvariate(10, 0.6)),
        )
        for player in newcomers
    )
    # Beside a record this fast, an instant solve is listed and not held.
    for chart in Chart.objects.filter(slug__in=QUIET):
        set_status(time=make_time(chart, regulars[1], 2000), status=TimeStatus.LISTED)
    times = ranked(busiest.pk)
    halfway = times[times.count() // 2].player if times.exists() else regulars[0]
    for session in Session.objects.bulk_create(map(session_of, [*regulars, halfway, *newcomers])):
        print(session.session_key)


if __name__ == "__main__":
    prepare_daily_charts()
    main()
