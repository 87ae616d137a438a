"""Charts made ahead of time, so that nobody waits for the compiler or for a hard grade."""

from collections import Counter
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from charts.games import GAMES
from charts.making import generate_chart
from charts.models import Chart, Origin, Status
from game.grid import Grade
from summandum_site.celery import enqueue

UNSOLVED_LIFETIME = timedelta(days=90)

Choice = tuple[str, int, Grade]
CHOICES: list[Choice] = [
    (kind, size, grade) for kind, game in GAMES.items() for size in game.sizes for grade in Grade
]


def take_chart(*, kind: str, size: int, grade: Grade, origin: Origin, **fields: Any) -> Chart:
    """Publish a chart that nobody has opened. Only free play may get a shipped one.

    Call it outside a transaction: if the pool is dry, it makes the chart on the spot.
    """
    from charts.tasks import fill_pool

    stock = [Origin.STARTER, Origin.POOL] if origin == Origin.FREE else [Origin.POOL]
    fields |= {"origin": origin, "status": Status.PUBLISHED, "created_at": timezone.now()}
    with transaction.atomic():
        waiting = Chart.objects.filter(origin__in=stock, kind=kind, rows=size, grade=grade)
        if chart := waiting.select_for_update(skip_locked=True).first():
            Chart.objects.filter(pk=chart.pk).update(**fields)
            chart.refresh_from_db()
    if chart is None:
        chart = generate_chart(kind, size, grade, **fields)
        chart.save()
    enqueue(fill_pool)
    return chart


def add_scarcest_chart() -> bool:
    """Make one chart of the choice that is shortest of them. False once the pool is full."""
    stock = Counter(Chart.objects.filter(origin=Origin.POOL).values_list("kind", "rows", "grade"))
    scarcest = min(CHOICES, key=lambda choice: (stock[choice], choice[1]))
    if stock[scarcest] >= settings.POOL_SIZE:
        return False
    generate_chart(*scarcest, origin=Origin.POOL).save()
    return True


def remove_unsolved() -> None:
    cutoff = timezone.now() - UNSOLVED_LIFETIME
    forgotten = Chart.objects.filter(
        Q(last_opened_on__lt=cutoff.date()) | Q(last_opened_on=None, created_at__lt=cutoff),
        origin=Origin.FREE,
        was_solved=False,
    )
    while batch := list(forgotten.values_list("pk", flat=True)[:200]):
        with transaction.atomic():
            # Locked and checked again, since a finish may be arriving.
            locked = list(forgotten.filter(pk__in=batch).select_for_update().only("pk"))
            Chart.objects.filter(pk__in=[chart.pk for chart in locked]).delete()
