from itertools import chain
from typing import Any

from celery.signals import worker_ready
from django.core.cache import cache

from charts.errands.tasks import run_errands
from charts.pool import drills, reserve, stock
from summandum_site.base.celery import app

FILLING = "pool-is-being-filled"
# Outlasts the first compilation, and frees the pool if its worker is killed.
FILLING_SECONDS = 120


@app.task
def fill_pool() -> None:
    """One worker fills at a time, which leaves the others free for curators' jobs."""
    if not cache.add(FILLING, True, FILLING_SECONDS):
        return
    try:
        for _ in chain(stock.fill(), reserve.fill(), drills.fill()):
            # Requests are waiting for these, and this may be the only worker.
            run_errands()
            cache.touch(FILLING, FILLING_SECONDS)
    finally:
        cache.delete(FILLING)


@worker_ready.connect
def _fill_pool_at_start(**kwargs: Any) -> None:
    # This worker may replace one that was killed as it filled.
    cache.delete(FILLING)
    fill_pool.delay()


@app.task
def remove_unsolved_free_charts() -> None:
    stock.remove_unsolved()
