"""Recording an attempt's first solve, and all that follows from it."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from charts.models import Chart, Origin
from leaderboard.attempts.opening import milliseconds_between
from leaderboard.daily import streaks
from leaderboard.events import playing
from leaderboard.logs import moves_to_keep
from leaderboard.models import Attempt
from leaderboard.races import racing
from leaderboard.races.models import Race
from leaderboard.refusals import WrongSolution
from leaderboard.sprints import running
from leaderboard.verdict import Flag, Move, judge


def finish_attempt(
    *,
    attempt: Attempt,
    moves: Sequence[Move],
    browser_ms: int,
    flags: frozenset[Flag],
    arrived_at: datetime,
) -> None:
    """Record the first solve on `attempt`, which then has a time or a reason for having none.

    A solved attempt stays as it is, so that a repeated post gets the same answer.
    """
    while not attempt.is_solved:
        verdict = judge(
            moves=moves,
            solution=attempt.chart.solution,
            browser_ms=browser_ms,
            server_ms=milliseconds_between(attempt.opened_at, arrived_at),
            flags=attempt.flags | flags,
        )
        if verdict is None:
            raise WrongSolution
        outcome = {
            "finished_at": arrived_at,
            "time_ms": verdict.time_ms,
            "local_time_ms": browser_ms if verdict.flags else None,
            "late": verdict.late,
            "moves": moves_to_keep(moves, len(attempt.chart.solution)),
            **_as_fields(verdict.flags),
        }
        # Written only if the row is as we judged it: a hint or another finish may have come first.
        as_judged = {"pk": attempt.pk, "opened_at": attempt.opened_at, **_as_fields(attempt.flags)}
        with transaction.atomic():
            if Attempt.objects.filter(finished_at=None, **as_judged).update(**outcome):
                for field, value in outcome.items():
                    setattr(attempt, field, value)
                _note_solve(attempt, arrived_at)
                return
        attempt.refresh_from_db()


@transaction.atomic
def record_local_solve(*, attempt: Attempt, time_ms: int | None) -> None:
    """Take a browser's word that the chart is solved, and its time if the attempt has none."""
    stored = Attempt.objects.filter(pk=attempt.pk)
    now = timezone.now()
    if stored.filter(finished_at=None).update(finished_at=now, interrupted=True):
        attempt.finished_at, attempt.interrupted = now, True
        _note_solve(attempt, now)
    stored.filter(time_ms=None, local_time_ms=None).update(local_time_ms=time_ms)


def _as_fields(flags: frozenset[Flag]) -> dict[str, bool]:
    return {flag.value: flag in flags for flag in Flag}


def _note_solve(attempt: Attempt, finished_at: datetime) -> None:
    chart = attempt.chart
    if not chart.was_solved and not attempt.by_curator:
        # A printed chart can be finished without ever being opened.
        opened_on = timezone.localdate()
        Chart.objects.filter(pk=attempt.chart_id).update(was_solved=True, last_opened_on=opened_on)
    streaks.note_solve(
        player_id=attempt.player_id,
        chart=chart,
        opened_at=attempt.opened_at,
        finished_at=finished_at,
    )
    if chart.origin == Origin.SPRINT:
        running.note_solve(attempt=attempt)
    if chart.origin == Origin.EVENT:
        playing.note_change(attempt=attempt)
    if chart.origin == Origin.RACE:
        for race in Race.objects.current().filter(chart=chart):
            racing.place(race=race, attempt=attempt)
