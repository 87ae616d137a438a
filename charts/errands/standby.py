"""A child of a web process, which runs errands while no worker does, as when Redis is down."""

import logging
import multiprocessing
import signal
from threading import Lock
from time import monotonic, sleep

import django

logger = logging.getLogger(__name__)

# Then the workers get another chance, and the child's memory is given back.
SHIFT_SECONDS = 60
IDLE_SECONDS = 0.04

_starting = Lock()


def step_in() -> None:
    with _starting:
        if all(child.name != __name__ for child in multiprocessing.active_children()):
            logger.warning("No worker is doing what requests wait for, so a child process does.")
            # Not a fork, which would copy locks that other threads hold.
            spawn = multiprocessing.get_context("spawn")
            spawn.Process(target=_work_a_shift, name=__name__, daemon=True).start()


def _work_a_shift() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    django.setup()
    from charts.errands.tasks import run_next  # Models can be imported only now.

    parent, ends_at = multiprocessing.parent_process(), monotonic() + SHIFT_SECONDS
    while parent and parent.is_alive() and monotonic() < ends_at:
        if not run_next():
            sleep(IDLE_SECONDS)
