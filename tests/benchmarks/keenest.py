"""Time what can happen to the player who has a time on every chart: `python -m` this.

Each act is one transaction, so on SQLite this is how long other writers wait.
"""

import time

import django

import summandum_site  # noqa: F401  # Names the settings.

django.setup()

from django.db import connection  # noqa: E402
from django.test.utils import CaptureQueriesContext  # noqa: E402

from leaderboard.accounts.deleting import delete_account  # noqa: E402
from leaderboard.accounts.renaming import rename  # noqa: E402
from leaderboard.boards.claims import set_barred  # noqa: E402
from summandum_site.accounts.models import Player  # noqa: E402


def main():
    player = Player.objects.get(name="Player 2")
    count = player.times.count()
    acts = {
        "Bar": lambda: set_barred(player=player, barred=True),
        "Lift the bar on": lambda: set_barred(player=player, barred=False),
        "Rename": lambda: rename(player=player, name="Renamed"),
        "Delete": lambda: delete_account(player=player),
    }
    for name, act in acts.items():
        with CaptureQueriesContext(connection) as queries:
            start = time.perf_counter()
            act()
            ms = (time.perf_counter() - start) * 1000
        print(f"{name} a player with {count:,} times: {ms:.0f} ms, {len(queries)} queries")


if __name__ == "__main__":
    main()
