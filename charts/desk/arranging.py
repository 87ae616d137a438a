"""Which shelf a chart stands on, in what order, and who may see it.

After a change of a chart's shelf or status, the caller has the leaderboard's summaries recounted.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from itertools import chain, count
from typing import Any

from django.db import transaction
from django.db.models import F, Max, Q, QuerySet
from django.utils import timezone
from django.utils.text import slugify

from charts.models import Chart, Shelf, Status
from charts.revision import touch_atlas
from game.errors import ChartError
from game.kinds import KINDS

LONGEST_SLUG_STEM = 44  # Leaves room for a number.


def next_position(siblings: QuerySet[Any]) -> int:
    last: int = siblings.aggregate(last=Max("position", default=0))["last"]
    return last + 1


def free_slug(title: str, wanted: str = "") -> str:
    """`wanted` if no shelf has it, or else one from the title."""
    stem = slugify(title)[:LONGEST_SLUG_STEM].strip("-") or "shelf"
    slugs = chain([wanted or stem, stem], (f"{stem}-{number}" for number in count(2)))
    return next(slug for slug in slugs if not Shelf.objects.filter(slug=slug).exists())


def create_shelf(*, kind: str, title: str, slug: str = "", description: str = "") -> Shelf:
    """A draft at the end of the atlas."""
    return Shelf.objects.create(
        kind=kind,
        title=title,
        slug=free_slug(title, slug),
        description=description,
        position=next_position(Shelf.objects.all()),
    )


def check_game(kind: str, *, shelf_kind: str) -> None:
    if kind != shelf_kind:
        found, held = KINDS[kind].title, KINDS[shelf_kind].title
        raise ChartError(f"A {found} cannot stand on a shelf of {held} charts.")


def _lock(shelf: Shelf) -> None:
    Shelf.objects.select_for_update(no_key=True).get(pk=shelf.pk)


@transaction.atomic
def append(shelf: Shelf, charts: Sequence[Chart]) -> None:
    """Save new charts at the shelf's end. Raises IntegrityError if one is on a shelf already."""
    _lock(shelf)
    for position, chart in enumerate(charts, next_position(shelf.charts.all())):
        check_game(chart.kind, shelf_kind=shelf.kind)
        chart.shelf, chart.position = shelf, position
    Chart.objects.bulk_create(charts)
    touch_atlas()


@transaction.atomic
def put_at(siblings: QuerySet[Any], moved: Sequence[int], place: int | None) -> None:
    """Renumber `siblings`, with those in `moved` starting at `place` (from 1), or at the end."""
    rows = sorted(siblings.select_for_update(no_key=True).values_list("position", "pk"))
    positions = {pk: position for position, pk in rows}
    chosen = set(moved)
    order = [pk for pk in positions if pk not in chosen]
    index = len(order) if place is None else min(place - 1, len(order))
    order[index:index] = [pk for pk in moved if pk in positions]
    # Neighbours shift alike, so a few updates renumber the longest shelf.
    shifted = defaultdict(list)
    for position, pk in enumerate(order, 1):
        if shift := position - positions[pk]:
            shifted[shift].append(pk)
    for shift, pks in shifted.items():
        siblings.filter(pk__in=pks).update(position=F("position") + shift)
    touch_atlas()


@transaction.atomic
def move_charts(charts: QuerySet[Chart], *, shelf: Shelf, place: int | None) -> int:
    """They keep their order, slugs, status and times."""
    _lock(shelf)
    kinds = dict(charts.values_list("pk", "kind"))
    for kind in set(kinds.values()):
        check_game(kind, shelf_kind=shelf.kind)
    Chart.objects.filter(pk__in=kinds).update(shelf=shelf)
    put_at(shelf.charts.all(), list(kinds), place)
    return len(kinds)


def not_out(items: QuerySet[Any]) -> QuerySet[Any]:
    """What publishing applies to. A date must not take away what players have already."""
    return items.filter(~Q(status=Status.PUBLISHED) | Q(publish_at__gt=timezone.now()))


@transaction.atomic
def set_status(items: QuerySet[Any], status: Status, publish_at: datetime | None = None) -> int:
    """For shelves or charts. Retiring keeps the date, so it reveals nothing that was to come."""
    date = {} if status == Status.RETIRED else {"publish_at": publish_at}
    changed = items.update(status=status, **date)
    touch_atlas()
    return changed
