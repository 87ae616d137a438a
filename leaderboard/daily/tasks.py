from typing import Any

from celery.signals import worker_ready

from leaderboard.daily.days import prepare_today_and_tomorrow
from summandum_site.base.celery import app


@app.task
def prepare_daily_charts() -> None:
    prepare_today_and_tomorrow()


@worker_ready.connect
def _prepare_at_start(**kwargs: Any) -> None:
    prepare_daily_charts.delay()
