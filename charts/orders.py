"""The queue of charts that requests are waiting for.

It is in the database, so that a web process can see whether any worker is seeing to it.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from charts import pool
from charts.facts import generate_facts
from charts.models import ChartOrder
from game.grid import Grade

# An idle worker begins an order within this time.
PICK_UP = timedelta(seconds=1)
# Outlasts the first compilation. After it, the order's maker is taken for dead.
LEASE = timedelta(seconds=20)
# No request waits as long. The chart of an order that nobody collected joins the pool.
LIFETIME = timedelta(minutes=1)


def place(key: str, choice: pool.Choice) -> None:
    """A repeat changes nothing."""
    kind, size, grade = choice
    remove_forgotten()
    order = ChartOrder(key=key, kind=kind, size=size, grade=grade)
    ChartOrder.objects.bulk_create([order], ignore_conflicts=True)


def current() -> QuerySet[ChartOrder]:
    return ChartOrder.objects.filter(placed_at__gt=timezone.now() - LIFETIME)


def remove_forgotten() -> None:
    ChartOrder.objects.filter(placed_at__lte=timezone.now() - LIFETIME).delete()


def is_neglected(order: ChartOrder) -> bool:
    """It has waited, and nobody is at work on it or on any other."""
    now = timezone.now()
    at_work = Q(done_at=None, begun_at__gt=now - LEASE) | Q(done_at__gt=now - PICK_UP)
    return order.placed_at < now - PICK_UP and not ChartOrder.objects.filter(at_work).exists()


def fill_next(generate: pool.Generate = generate_facts) -> bool:
    """Make the chart that has been waited for longest. False if there is none to make."""
    now = timezone.now()
    unmade = current().filter(Q(begun_at=None) | Q(begun_at__lte=now - LEASE), done_at=None)
    order = unmade.order_by("pk").first()
    if order is None:
        return False
    # Of two makers, only one changes the row.
    if unmade.filter(pk=order.pk).update(begun_at=now):
        chart = pool.make_chart((order.kind, order.size, Grade(order.grade)), generate)
        with transaction.atomic():
            if chart:
                chart.save()
            undone = ChartOrder.objects.filter(pk=order.pk, done_at=None)
            undone.update(chart=chart, done_at=timezone.now())
    return True
