from collections.abc import Callable
from contextlib import suppress

from django.db import IntegrityError, transaction

TRIES = 4


def atomically_with_retries(work: Callable[[], None]) -> None:
    """No lock keeps another tab from adding a row, as by opening a chart. The next try sees it."""
    for _ in range(TRIES - 1):
        with suppress(IntegrityError), transaction.atomic():
            return work()
    with transaction.atomic():
        return work()
