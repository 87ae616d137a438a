"""The Celery worker that `serve` keeps beside itself when there is no Redis.

It is a process of its own, since compiling and generating would hold the web process's GIL.
"""

import os
import signal
import subprocess
import sys
from threading import Thread
from time import sleep

RESTART_SECONDS = 5


def keep_worker_running() -> None:
    def supervise() -> None:
        while True:
            command = [sys.executable, "-m", __name__]
            with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as worker:  # noqa: S603
                worker.wait()
            sleep(RESTART_SECONDS)

    Thread(target=supervise, daemon=True).start()


def _end_with_the_server() -> None:
    # The pipe closes however the server ends, even by SIGKILL.
    os.read(sys.stdin.fileno(), 1)
    os.killpg(0, signal.SIGKILL)


def _work() -> None:
    from summandum_site.celery import app

    os.nice(10)
    Thread(target=_end_with_the_server, daemon=True).start()
    app.start(["--quiet", "worker", "--beat", "--pool=threads", "--concurrency=3"])


if __name__ == "__main__":
    _work()
