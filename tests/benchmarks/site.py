"""The site at a million fastest times, beside an untuned Django site, on both databases.

Usage: python -m tests.benchmarks.site FOLDER [--engine E] [--soak MINUTES]
The first run fills FOLDER with the big database, and later runs copy it from there.
"""

import json
import sys
from contextlib import suppress
from functools import cache
from uuid import uuid4

import httpx

from game.kinds import load_grid
from tests.published import FOLDER
from tests.services.servers import Server

BUSIEST = "summandum-4-01"
SECONDS = 4
ROUNDS = 3

SIGN_IN = """
from django.test import Client
from summandum_site.accounts.models import Player
Player.objects.bulk_create(Player(name=f"New {n}", name_key=f"new {n}") for n in range(NEWCOMERS))
for name in ["Player 0", "Player 1", *(f"New {n}" for n in range(NEWCOMERS))]:
    player, session = Player.objects.get(name=name), Client().session
    session.update({
        "_auth_user_id": player.pk,
        "_auth_user_backend": settings.AUTHENTICATION_BACKENDS[0],
        "_auth_user_hash": player.get_session_auth_hash(),
    })
    session.save()
    print(session.session_key)
"""

PAGES = [
    "/",
    "/shelves/summandum-6/",
    f"/charts/{BUSIEST}/",
    f"/charts/{BUSIEST}/leaderboard/",
    f"/charts/{BUSIEST}/leaderboard/?page=5000",
    "/api/v1/shelves/",
    f"/api/v1/charts/{BUSIEST}/standing/",
    f"/api/v1/charts/{BUSIEST}/leaderboard/?page=5000",
]
DESK_PAGES = ["/admin/"]


class Baseline(Server):
    def command(self):
        return [sys.executable, FOLDER.parent / "tools" / "stock_baseline.py", str(self.port)]

    def is_ready(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{self.port}/board").is_success
        return False


@cache
def finish_of(kind, text):
    (solution,) = load_grid(kind, text).search().solutions
    moves = [[0, cell, number] for cell, number in enumerate(solution)]
    # Just slow enough not to be held on a 4×4, so that every claim reaches its board.
    return {"elapsed_ms": 1990, "moves": moves, "interrupted": False, "discontinuous": False}


def solving(pairs):
    """A job that opens, finishes and claims for the next session and slug."""

    async def job(connection):
        session, slug = next(pairs, (None, None))
        if session is None:
            raise StopAsyncIteration
        path = f"/api/v1/charts/{slug}/attempt/"
        opened = json.loads(await connection.request(path, session, {"page": str(uuid4())}))
        path = f"/api/v1/attempts/{opened['id']}"
        await connection.request(
            f"{path}/finish/", session, finish_of(opened["kind"], opened["text"])
        )
        await connection.request(f"{path}/claim/", session, {})

    return job


def reading(path, session=""):
    return lambda connection: connection.request(path, session)
