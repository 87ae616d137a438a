"""Without Redis, a task is a file. Kombu writes it in place, and dies of one that is not whole.

So the worker reads another folder, and a file is moved there once it is whole.
"""

import json
import logging
from pathlib import Path
from time import time

from django.conf import settings

logger = logging.getLogger(__name__)

WRITING_SECONDS = 10


def pass_on_whole_tasks() -> None:
    for path in sorted(settings.QUEUE_DIR.glob("*.msg")):
        if _is_task(path):
            path.rename(settings.QUEUE_READY_DIR / path.name)
        elif time() - path.stat().st_mtime > WRITING_SECONDS:
            logger.warning("The task in %s was never written whole, and is dropped.", path.name)
            path.unlink()


def clear_up_after_a_crash() -> None:
    """A loss of power can empty any file that was written just before."""
    for path in settings.QUEUE_READY_DIR.iterdir():
        path.rename(settings.QUEUE_DIR / path.name)
    for path in settings.QUEUE_CONTROL_DIR.glob("*.exchange"):
        if _content(path) is None:
            path.unlink()


def _is_task(path: Path) -> bool:
    message = _content(path)
    return isinstance(message, dict) and {"body", "properties"} <= message.keys()


def _content(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except ValueError:
        return None
