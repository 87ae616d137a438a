"""Charts made ahead of time, so that nobody waits for the compiler or for a hard grade."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.db.models.fields.json import KT
from django.utils import timezone

from charts.errands.models import current_errands
from charts.facts import generate_facts
from charts.games import GAMES
from charts.making import random_slug
from charts.models import Chart, ChartQuerySet, Origin, Status
from game.grid import Grade
from game.sizes import Size, read_size, sides, size_of

UNSOLVED_LIFETIME = timedelta(days=90)
MOST_TRIES = 100
# A twin of one of these would give away a chart on which times are being compared.
NEVER_REPEATED = (Origin.SHELF, Origin.DAILY, Origin.RACE, Origin.EVENT)

Choice = tuple[str, Size, Grade]
CHOICES: list[Choice] = [
    (kind, size, grade)
    for kind, game in GAMES.items()
    for size in game.sizes
    for grade in game.grid.grades
]


def has_twin(*origins: Origin) -> Exists:
    return Exists(Chart.objects.filter(fingerprint=OuterRef("fingerprint"), origin__in=origins))


def unseen(charts: ChartQuerySet) -> ChartQuerySet:
    """Those that nobody can have seen, even as a twin. Shipped ones are in the source."""
    return charts.exclude(has_twin(*(origin for origin in Origin if origin != Origin.POOL)))


def repeatable(charts: ChartQuerySet) -> ChartQuerySet:
    """Those that give no other chart away, though free play may have had their twins."""
    return charts.exclude(has_twin(*NEVER_REPEATED))


def _not_ordered() -> ChartQuerySet:
    """Without the charts that `make_ordered` made for requests that still wait."""
    errands = current_errands().annotate(slug=KT("arguments__slug"))
    return Chart.objects.exclude(Exists(errands.filter(slug=OuterRef("slug"))))


def in_stock(choice: Choice) -> ChartQuerySet:
    kind, size, grade = choice
    stock = _not_ordered().filter(origin__in=[Origin.STARTER, Origin.POOL])
    columns, rows = sides(size)
    return stock.filter(kind=kind, rows=rows, columns=columns, grade=grade)


@transaction.atomic
def publish_one(charts: ChartQuerySet, **fields: Any) -> Chart | None:
    """Take the first of these out of the pool, with `fields` set. None if there is none."""
    if chart := charts.select_for_update(skip_locked=True).first():
        fields |= {"status": Status.PUBLISHED, "created_at": timezone.now()}
        Chart.objects.filter(pk=chart.pk).update(**fields)
        chart.refresh_from_db()
    return chart


def make_chart(choice: Choice) -> Chart | None:
    """An unsaved chart for the pool: one with no twin, else a repeatable one, else None."""
    best = None
    for _ in range(MOST_TRIES):
        facts = generate_facts(*choice)
        twins = Chart.objects.filter(fingerprint=facts["fingerprint"]).order_by()
        origins = set(twins.values_list("origin", flat=True).distinct())
        if origins.isdisjoint(NEVER_REPEATED):
            best = facts
        if not origins:
            break
    return Chart(slug=random_slug(), origin=Origin.POOL, **best) if best else None


def make_ordered(slug: str, choice: tuple[str, str, str]) -> bytes:
    """An errand. Its chart is kept for whoever asked, and joins the stock if they hang up."""
    kind, size, grade = choice
    if chart := make_chart((kind, read_size(size), Grade(grade))):
        chart.slug = slug
        Chart.objects.bulk_create([chart], ignore_conflicts=True)
    return b""


def make_unseen(wanted: dict[str, tuple[str, str, str]], origin: str) -> bytes:
    """An errand: a chart with no twin for each slug, until a choice has run out of them."""
    for slug, (kind, size, grade) in wanted.items():
        if not Chart.objects.filter(slug=slug).exists():
            chart = make_chart((kind, read_size(size), Grade(grade)))
            if chart is None or Chart.objects.filter(fingerprint=chart.fingerprint).exists():
                break
            chart.slug, chart.origin, chart.status = slug, origin, Status.PUBLISHED
            Chart.objects.bulk_create([chart], ignore_conflicts=True)
    return b""


def take_or_make(choice: Choice, **fields: Any) -> Chart | None:
    """`publish_one` of an unseen chart, made on the spot if need be. Never call it in a request."""
    if chart := publish_one(unseen(in_stock(choice)), **fields):
        return chart
    if made := make_chart(choice):
        with transaction.atomic():
            made.save()
            return publish_one(Chart.objects.filter(pk=made.pk), **fields)
    return None


def fill() -> Iterator[Chart]:
    """Add charts of whichever choice is shortest of them until the pool is full, giving each."""
    spare = _not_ordered().filter(origin=Origin.POOL)
    with transaction.atomic():
        # Locked, or one could be taken between the finding and the deleting.
        spoilt = spare.filter(has_twin(*NEVER_REPEATED)).select_for_update().only("pk")
        Chart.objects.filter(pk__in=[chart.pk for chart in spoilt]).delete()
    choices = list(CHOICES)
    while choices:
        held = spare.values_list("kind", "columns", "rows", "grade")
        stock = Counter(
            (kind, size_of(columns, rows), grade) for kind, columns, rows, grade in held
        )
        scarcest = min(choices, key=lambda choice: (stock[choice], sides(choice[1])))
        if stock[scarcest] >= settings.POOL_SIZE:
            return
        if chart := make_chart(scarcest):
            chart.save()
            yield chart
        else:
            choices.remove(scarcest)


def remove_unsolved() -> None:
    """And own charts, solved or not, whose last player was a guest who has expired."""
    cutoff = timezone.now() - UNSOLVED_LIFETIME
    is_old = Q(last_opened_on__lt=cutoff.date()) | Q(last_opened_on=None, created_at__lt=cutoff)
    is_nobodys = Exists(Chart.objects.filter(pk=OuterRef("pk"), origin=Origin.OWN, attempts=None))
    unshelved = Chart.objects.filter(origin__in=[Origin.FREE, Origin.OWN])
    forgotten = unshelved.filter(is_old & Q(was_solved=False) | is_nobodys)
    while batch := list(forgotten.values_list("pk", flat=True)[:200]):
        with transaction.atomic():
            # Locked and checked again, since a finish may be arriving.
            locked = list(forgotten.filter(pk__in=batch).select_for_update().only("pk"))
            Chart.objects.filter(pk__in=[chart.pk for chart in locked]).delete()
