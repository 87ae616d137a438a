"""Keeps the summaries in step with the curators' desk."""

from typing import Any

from django.db import transaction
from django.db.models.signals import post_save
from django.dispatch import receiver

from charts.desk.signals import charts_rearranged
from charts.models import Chart
from leaderboard.boards import recounting
from leaderboard.boards.tasks import recount_shelves
from summandum_site.base.celery import enqueue


def _recount(chart_id: int | None) -> None:
    """A curator sees a small change at once. A worker takes on a large one."""
    batches = recounting.stale_batches(chart_id)
    if sum(batch.load for batch in batches) > recounting.TIMES_A_BATCH:
        enqueue(recount_shelves)
    elif batches:
        recounting.recount(batches[0].chart_ids)


def _recount_after_commit(chart_id: int | None = None) -> None:
    # Not before: the curator holds the chart's row, which a claim that holds the board waits for.
    transaction.on_commit(lambda: _recount(chart_id), robust=True)


@receiver(post_save, sender=Chart)
def follow_saved_chart(instance: Chart, created: bool, **kwargs: Any) -> None:
    if instance.shelf_id and not created:
        _recount_after_commit(instance.pk)


@receiver(charts_rearranged)
def follow_rearranged_charts(**kwargs: Any) -> None:
    _recount_after_commit()
