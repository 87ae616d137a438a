"""Days in a row on which a player solved a game's daily chart. Any solve on the day counts."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from charts.models import Chart
from game.kinds import KINDS
from leaderboard.daily.days import ONE_DAY, day_of, start_of, today
from leaderboard.daily.models import SolvedDay
from summandum_site.accounts.models import Player

# For a chart that was opened on its day: midnight may come mid-solve, or the finish be delayed.
GRACE = timedelta(hours=1)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    longest: int
    days: frozenset[date]


def count_streak(days: Iterable[date], until: date) -> Streak:
    """A streak that reached yesterday is still alive, since today is not over."""
    solved = frozenset(days)
    run_to: dict[date, int] = {}
    for day in sorted(solved):
        run_to[day] = run_to.get(day - ONE_DAY, 0) + 1
    current = run_to.get(until) or run_to.get(until - ONE_DAY, 0)
    return Streak(current, max(run_to.values(), default=0), solved)


def streaks_of(player: Player | None) -> dict[str, Streak]:
    """By game."""
    rows = list(player.solved_days.values_list("kind", "day")) if player else []
    return {
        kind: count_streak((day for game, day in rows if game == kind), today()) for kind in KINDS
    }


def note_solve(*, player_id: int, chart: Chart, opened_at: datetime, finished_at: datetime) -> None:
    if (day := day_of(chart)) is None:
        return
    midnight = start_of(day + ONE_DAY)
    if opened_at < midnight and finished_at < midnight + GRACE:
        _add_days(player_id, [(chart.kind, day)])


def merge_streaks(*, guest: Player, account: Player) -> None:
    _add_days(account.pk, guest.solved_days.values_list("kind", "day"))


def _add_days(player_id: int, days: Iterable[tuple[str, date]]) -> None:
    rows = (SolvedDay(player_id=player_id, kind=kind, day=day) for kind, day in days)
    SolvedDay.objects.bulk_create(rows, ignore_conflicts=True)
