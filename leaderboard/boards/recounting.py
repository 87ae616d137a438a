"""Shelf boards follow their charts when curators move, retire or publish them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import Case, F, IntegerField, Q, When
from django.db.models.functions import Coalesce

from charts.models import Chart, Status
from leaderboard.boards import tallies
from leaderboard.boards.models import CountedChart
from leaderboard.models import Board

# A transaction takes on about so many times, since on SQLite every other writer waits for it.
TIMES_A_BATCH = 5000
# What a chart costs beside its times, in times.
CHART_OVERHEAD = 25


@dataclass(slots=True)
class Batch:
    chart_ids: list[int] = field(default_factory=list)
    load: int = 0


def stale_batches(chart_id: int | None = None) -> list[Batch]:
    """The charts that are not counted on the shelf where they stand, in short batches."""
    boards = Board.objects.filter(chart__shelf__isnull=False)
    if chart_id is not None:
        boards = boards.filter(pk=chart_id)
    due = Case(When(chart__status=Status.PUBLISHED, then="chart__shelf"))
    stale = boards.alias(
        due=Coalesce(due, 0, output_field=IntegerField()),
        counted=Coalesce("chart__counted__shelf", 0, output_field=IntegerField()),
    ).exclude(due=F("counted"))
    batches: list[Batch] = []
    for stale_id, claims in stale.order_by("pk").values_list("pk", "claims"):
        if not batches or batches[-1].load + claims > TIMES_A_BATCH:
            batches.append(Batch())
        batches[-1].chart_ids.append(stale_id)
        batches[-1].load += claims + CHART_OVERHEAD
    return batches


@transaction.atomic
def recount(chart_ids: Sequence[int]) -> None:
    """Take the charts' times off the shelves that hold them, and add them where they belong."""
    _lock_boards_around(chart_ids)
    tallies.add_to_shelves(tallies.listed_on(chart_ids), -1)
    CountedChart.objects.filter(chart__in=chart_ids).delete()
    tallies.start_counting(chart_ids)
    tallies.add_to_shelves(tallies.listed_on(chart_ids))


def _lock_boards_around(chart_ids: Sequence[int]) -> None:
    """Lock every board that writes to these charts' old or new shelves.

    They are locked in the order that barring a player takes, so the two cannot deadlock.
    """
    charts = Chart.objects.filter(pk__in=chart_ids)
    shelves = {shelf for pair in charts.values_list("shelf", "counted__shelf") for shelf in pair}
    neighbours = CountedChart.objects.filter(shelf__in=shelves).values("chart")
    boards = Board.objects.filter(Q(pk__in=chart_ids) | Q(pk__in=neighbours))
    list(boards.select_for_update(no_key=True).order_by("chart_id").values_list("pk"))
