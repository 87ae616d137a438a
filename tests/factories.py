"""Rows for tests, made through the product's own functions."""

from datetime import timedelta
from functools import cache
from itertools import count
from uuid import uuid4

from django.utils import timezone

from charts.facts import only_solution
from charts.games import GAMES
from charts.making import build_chart
from charts.models import Shelf, Status
from charts.shipping import read_shipped
from game.kinds import load_grid
from leaderboard.attempts.opening import open_attempt
from leaderboard.boards.claims import claim_time
from leaderboard.models import Attempt
from leaderboard.play.finishing import finish_attempt
from summandum_site.accounts.models import Player

PASSWORD = "a quiet harbour"

_numbers = count(1)


@cache
def _shipped(kind, size):
    return list(read_shipped(f"{kind}-{size}", kind))


def make_shelf(kind="summandum", **fields):
    number = next(_numbers)
    defaults = {"slug": f"shelf-{number}", "title": f"Shelf {number}", "status": Status.PUBLISHED}
    return Shelf.objects.create(kind=kind, **defaults | fields)


def make_chart(kind="summandum", size=None, index=0, text=None, **fields):
    """A published chart: `text`, or else the shipped one at `index`, which must differ in a test.

    It gets a shelf of its own unless given one, or an origin.
    """
    if text:
        grid = load_grid(kind, text)
        solution, grade = only_solution(grid), None
    else:
        model = _shipped(kind, size or min(GAMES[kind].shelves))[index]
        grid, solution, grade = model.grid, model.solution, model.grade
    if "shelf" not in fields and "origin" not in fields:
        fields["shelf"] = make_shelf(kind)
    defaults = {"status": Status.PUBLISHED, "position": index + 1}
    chart = build_chart(grid, solution, grade, **defaults | fields)
    chart.save()
    return chart


def make_account(name=None, password=None, **fields):
    """Pass PASSWORD only where the test types it, since hashing is slow."""
    return Player.objects.create_user(name or f"Player {next(_numbers)}", password, **fields)


def solving_moves(chart):
    return [[cell, cell, number] for cell, number in enumerate(chart.solution)]


def finish_body(chart, elapsed_ms, **changes):
    flags = {"interrupted": False, "discontinuous": False}
    return {"elapsed_ms": elapsed_ms, "moves": solving_moves(chart), **flags, **changes}


def backdate(attempt_id, milliseconds):
    """As if the attempt had been opened that long ago."""
    opened_at = timezone.now() - timedelta(milliseconds=milliseconds)
    Attempt.objects.filter(pk=attempt_id).update(opened_at=opened_at)


def make_solve(chart, player=None, time_ms=60_000, flags=frozenset()):
    """An attempt that was finished just now."""
    attempt, _ = open_attempt(player=player or make_account(), chart=chart, page=uuid4())
    backdate(attempt.pk, time_ms)
    attempt.refresh_from_db(fields=["opened_at"])
    finish_attempt(
        attempt=attempt,
        moves=solving_moves(chart),
        browser_ms=time_ms,
        flags=flags,
        arrived_at=attempt.opened_at + timedelta(milliseconds=time_ms),
    )
    return attempt


def make_time(chart, player=None, time_ms=60_000):
    """A claimed FastestTime."""
    return claim_time(attempt=make_solve(chart, player, time_ms))
