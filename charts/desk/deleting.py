"""A played chart holds people's times, so no path deletes it."""

from django.db import transaction
from django.db.models import QuerySet

from charts.models import Chart, Shelf
from charts.revision import touch_atlas


def played(charts: QuerySet[Chart]) -> QuerySet[Chart]:
    return charts.exclude(last_opened_on=None)


@transaction.atomic
def delete_shelves(shelves: QuerySet[Shelf]) -> None:
    """With their charts. Raises ProtectedError, and deletes nothing, if one was played."""
    # Locked first, or a job could add a chart between the two deletions.
    list(shelves.select_for_update())
    Chart.objects.filter(shelf__in=shelves).without_clues().delete()
    shelves.delete()
    touch_atlas()
