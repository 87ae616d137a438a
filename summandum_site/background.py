"""The Celery worker that `serve` keeps beside itself when there is no Redis.

It is a process of its own, since compiling and generating would hold the web process's GIL.
"""

import logging
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from time import sleep

from celery.beat import Service
from celery.signals import worker_ready

from summandum_site import queue_folder

logger = logging.getLogger(__name__)

RESTART_SECONDS = 2
FEED_SECONDS = 0.05


def keep_worker_running() -> None:
    def supervise() -> None:
        while True:
            command = [sys.executable, "-m", __name__]
            with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as worker:  # noqa: S603
                worker.wait()
            # Whatever a killed worker had started.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(worker.pid, signal.SIGKILL)
            sleep(RESTART_SECONDS)

    Thread(target=supervise, daemon=True).start()


def _as_vital(job: Callable[[], object]) -> None:
    """Run a job in a thread. When it ends so does the worker, which `supervise` starts again."""

    def run() -> None:
        try:
            job()
        except Exception:
            logger.exception("The worker stops.")
        finally:
            os.killpg(0, signal.SIGKILL)

    Thread(target=run, daemon=True).start()


def _feed_worker() -> None:
    while True:
        queue_folder.pass_on_whole_tasks()
        sleep(FEED_SECONDS)


def _work() -> None:
    from summandum_site.celery import app

    os.nice(10)
    # The pipe closes however the server ends, even by SIGKILL.
    _as_vital(lambda: os.read(sys.stdin.fileno(), 1))
    queue_folder.clear_up_after_a_crash()
    _as_vital(_feed_worker)

    # Beat is a thread, so that it cannot outlive the worker.
    @worker_ready.connect(weak=False)
    def start_beat(**kwargs: object) -> None:
        _as_vital(Service(app).start)

    app.start(["--quiet", "worker", "--pool=threads", "--concurrency=3"])


if __name__ == "__main__":
    _work()
