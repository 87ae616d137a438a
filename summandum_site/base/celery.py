"""The Celery app, and how to queue a task without waiting for the broker."""

from concurrent.futures import ThreadPoolExecutor
from logging import getLogger
from typing import Any

from celery import Celery, Task
from django.db import transaction
from kombu import Producer
from kombu.exceptions import OperationalError

logger = getLogger(__name__)

app = Celery("summandum")
app.config_from_object("django.conf:settings", namespace="CELERY")

_publisher = ThreadPoolExecutor(max_workers=1, thread_name_prefix="publisher")


def enqueue(task: "Task[Any, Any]", *args: object) -> None:
    """Queue a task after the commit."""
    transaction.on_commit(lambda: send_task(task, *args))


def send_task(task: "Task[Any, Any]", *args: object) -> None:
    """Queue a task now. A broker that is down or hangs holds up no request."""

    def publish() -> None:
        try:
            with app.connection_for_write(transport_options={"max_retries": 0}) as broker:
                task.apply_async(args, producer=Producer(broker, auto_declare=False))
        except (OperationalError, OSError) as error:
            logger.warning("%s was not queued, and waits for its schedule: %s", task.name, error)

    if app.conf.task_always_eager:
        task.apply(args)
    else:
        _publisher.submit(publish)
