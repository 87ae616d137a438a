from leaderboard.activity import counting
from summandum_site.base.celery import app


@app.task
def count_days() -> None:
    counting.count_unsettled_days()
