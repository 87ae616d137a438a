"""A played chart holds people's times, so no path deletes it."""

from typing import Any

from django.db import transaction
from django.db.models import ProtectedError, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from charts.models import Chart, Shelf

WAS_PLAYED = "A chart that a player has opened cannot be deleted."


def played(charts: QuerySet[Chart]) -> QuerySet[Chart]:
    return charts.exclude(last_opened_on=None)


@receiver(pre_delete, sender=Chart)
def _protect_played(instance: Chart, **kwargs: Any) -> None:
    if instance.shelf_id is None:
        return
    # Read afresh under a lock, since a player may be opening it now.
    stored = Chart.objects.select_for_update().filter(pk=instance.pk)
    if stored.values_list("last_opened_on", flat=True).first():
        raise ProtectedError(WAS_PLAYED, {instance})


@transaction.atomic
def delete_shelves(shelves: QuerySet[Shelf]) -> None:
    """With their charts. Raises ProtectedError, and deletes nothing, if one was played."""
    # Locked first, or a job could add a chart between the two deletions.
    list(shelves.select_for_update())
    Chart.objects.filter(shelf__in=shelves).without_clues().delete()
    shelves.delete()
