"""Opening and assisting an attempt. Flags are set only before the finish."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from charts.models import Chart, Origin
from leaderboard.models import Attempt
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player
from summandum_site.base.exchange import restamp_on_leaving


def milliseconds_between(start: datetime, end: datetime) -> int:
    return max(0, (end - start) // timedelta(milliseconds=1))


def open_attempt(
    *, player: Player, chart: Chart, page: UUID | None, by_curator: bool = False
) -> tuple[Attempt, bool]:
    """The player's attempt, and whether it is new. Any page load but the first interrupts it.

    Pass no page for a way to the clues that is not play.
    """
    if not by_curator:
        _note_opening(chart)
    while (attempt := attempt_at(chart, player)) is None:
        try:
            with transaction.atomic():
                attempt = Attempt.objects.create(
                    player=player,
                    chart=chart,
                    page=page,
                    # Read here, so that a wait for SQLite's write lock is not the player's time.
                    opened_at=timezone.now(),
                    interrupted=page is None or by_curator or chart.origin == Origin.OWN,
                    by_curator=by_curator,
                )
        except IntegrityError:
            # Another request opened it first, unless the player or the chart has just gone.
            player.refresh_from_db(fields=["key"])
            chart.refresh_from_db(fields=["slug"])
        else:
            restamp_on_leaving(attempt.opened_at, partial(_move_opening, attempt.pk))
            return attempt, True
    attempt.player, attempt.chart = player, chart
    if page is None or page != attempt.page:
        flag_attempt(attempt=attempt, flag=Flag.INTERRUPTED)
    if page and attempt.page is None:
        _begin_play(attempt, page)
    return attempt, False


def _move_opening(attempt_id: UUID, clues_left_at: datetime) -> None:
    Attempt.objects.filter(pk=attempt_id, finished_at=None).update(opened_at=clues_left_at)


def _begin_play(attempt: Attempt, page: UUID) -> None:
    """Start the clock of a chart that was only printed or seen at the desk. Its time is local.

    One that was saved for offline keeps its clock, since play may have begun there.
    """
    if not (attempt.is_solved or attempt.assisted):
        attempt.opened_at = timezone.now()
    Attempt.objects.filter(pk=attempt.pk, page=None).update(page=page, opened_at=attempt.opened_at)


def attempt_at(chart: Chart, player: Player | None) -> Attempt | None:
    if player is None:
        return None
    # `first` or `defer` would double the time that the query takes to build.
    return next(iter(Attempt.objects.filter(player=player.pk, chart=chart.pk)), None)


@transaction.atomic
def open_as_interrupted(*, player: Player, charts: Iterable[Chart], by_curator: bool) -> None:
    """Keep the player's times on these charts local. It is not play, so it locks no chart."""
    now, charts = timezone.now(), list(charts)
    unfinished = Attempt.objects.filter(player=player, finished_at=None, interrupted=False)
    Attempt.objects.bulk_create(
        (
            Attempt(
                player=player, chart=chart, opened_at=now, interrupted=True, by_curator=by_curator
            )
            for chart in charts
        ),
        ignore_conflicts=True,
    )
    unfinished.filter(chart__in=charts).update(interrupted=True)


def _note_opening(chart: Chart) -> None:
    """Lock the clues. By the day, so that a popular chart's row is seldom written."""
    if chart.last_opened_on != (today := timezone.localdate()):
        Chart.objects.filter(pk=chart.pk).update(last_opened_on=today)
        if not chart.is_locked:
            # A curator may have changed them between our reading and the lock.
            chart.refresh_from_db()


def flag_attempt(*, attempt: Attempt, flag: Flag) -> None:
    if attempt.is_solved or flag in attempt.flags:
        return
    if Attempt.objects.filter(pk=attempt.pk, finished_at=None).update(**{flag.value: True}):
        attempt.add_flags(frozenset({flag}))
    else:
        attempt.refresh_from_db()
