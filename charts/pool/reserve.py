"""The charts for sprints: each within its discipline's band of effort, and dealt only once.

The smallest discipline has only some thousands of charts that are not twins. So a chart may be the
twin of another player's sprint or free chart, but never of one that is listed or in the source.
"""

from collections.abc import Collection, Iterator

from django.conf import settings
from django.db import transaction
from django.db.models import Q

from charts.errands.asking import take_or_restock
from charts.facts import generate_facts
from charts.games import DISCIPLINES
from charts.games.game import Discipline
from charts.making import random_slug
from charts.models import Chart, ChartQuerySet, Origin
from charts.pool.stock import MOST_TRIES, repeatable
from game.effort import effort_of
from game.errors import ChartError

BATCH = 10
TRIES_FOR_NO_TWIN = 20


def _reserve(discipline: Discipline) -> ChartQuerySet:
    kind, size = discipline.kind, discipline.size
    return repeatable(Chart.objects.filter(origin=Origin.RESERVE, kind=kind, rows=size))


def make_chart(discipline: Discipline) -> Chart:
    """Add one to the reserve."""
    for tries in range(MOST_TRIES):
        facts = generate_facts(discipline.kind, discipline.size, discipline.grade)
        chart = Chart(slug=random_slug(), origin=Origin.RESERVE, **facts)
        twins = Chart.objects.filter(fingerprint=chart.fingerprint)
        if tries >= TRIES_FOR_NO_TWIN:
            twins = twins.filter(~Q(origin__in=[Origin.SPRINT, Origin.FREE]) | Q(text=chart.text))
        if effort_of(chart.grid) in discipline.efforts and not twins.exists():
            chart.save()
            return chart
    raise ChartError(f"No new {discipline} has an effort in {discipline.efforts}.")


def make_batch(discipline: str) -> bytes:
    """An errand, for the requests that found too few."""
    for _ in range(BATCH):
        make_chart(DISCIPLINES[discipline])
    return b""


def fill() -> Iterator[Chart]:
    """Add charts until each discipline's reserve is full, giving each."""
    for discipline in DISCIPLINES.values():
        while _reserve(discipline).count() < BATCH * settings.POOL_SIZE:
            yield make_chart(discipline)


def deal(discipline: Discipline, number: int, *, seen: Collection[str]) -> list[int]:
    """The ids of so many charts, which leave the reserve. None has a fingerprint in `seen`.

    Call it outside a transaction. If the reserve is short it raises NotReady, as `take_chart` does.
    """
    fit = _reserve(discipline).exclude(fingerprint__in=seen)
    return take_or_restock(lambda: _take(fit, number), make_batch, discipline=discipline.key)


@transaction.atomic
def _take(charts: ChartQuerySet, number: int) -> list[int]:
    ids = list(charts.select_for_update(skip_locked=True).values_list("pk", flat=True)[:number])
    if len(ids) < number:
        return []
    Chart.objects.filter(pk__in=ids).update(origin=Origin.SPRINT)
    return ids


def put_back(chart_ids: Collection[int]) -> None:
    """For charts that were dealt, and that nobody could open."""
    Chart.objects.filter(pk__in=chart_ids).update(origin=Origin.RESERVE)
