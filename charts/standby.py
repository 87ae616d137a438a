"""Fills orders from a web process while no worker does, as when it or Redis is down.

A thread of its own keeps the queue, and a child process generates, so no request pays.
"""

import logging
from contextlib import closing
from threading import Lock, Thread
from time import monotonic, sleep

from django.db import connection

from charts import orders
from charts.facts import Facts, generate_facts
from game.grid import Grade
from summandum_site.child_process import child_process

logger = logging.getLogger(__name__)

# Then the workers get another chance, and the child's memory is given back.
SHIFT_SECONDS = 60
IDLE_SECONDS = 0.04

_on_duty = Lock()


def step_in() -> None:
    if _on_duty.acquire(blocking=False):
        Thread(target=_work_a_shift, name="standby", daemon=True).start()


def _work_a_shift() -> None:
    logger.warning("No worker is making the charts that players wait for, so this process does.")
    try:
        with closing(connection), child_process() as child:

            def generate(kind: str, size: int, grade: Grade) -> Facts:
                return child.submit(generate_facts, kind, size, grade).result()

            ends_at = monotonic() + SHIFT_SECONDS
            while monotonic() < ends_at:
                if not orders.fill_next(generate):
                    sleep(IDLE_SECONDS)
    except Exception:
        logger.exception("A chart was not made. The next request that waits starts anew.")
    finally:
        _on_duty.release()
