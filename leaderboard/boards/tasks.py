from django.db import transaction

from leaderboard.boards import recounting
from summandum_site.base.celery import app, enqueue


@app.task
def recount_shelves() -> None:
    for batch in recounting.stale_batches():
        recounting.recount(batch.chart_ids)


def recount_after_commit(chart_id: int | None = None) -> None:
    """For a change of charts' shelf or status. A small one shows at once; a worker does others."""

    def recount() -> None:
        batches = recounting.stale_batches(chart_id)
        if sum(batch.load for batch in batches) > recounting.TIMES_A_BATCH:
            enqueue(recount_shelves)
        elif batches:
            recounting.recount(batches[0].chart_ids)

    # Not before: the curator holds the chart's row, which a claim that holds the board waits for.
    transaction.on_commit(recount, robust=True)
