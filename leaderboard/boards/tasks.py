from leaderboard.boards.recounting import recount, stale_batches
from summandum_site.base.celery import app


@app.task
def recount_shelves() -> None:
    for batch in stale_batches():
        recount(batch.chart_ids)
