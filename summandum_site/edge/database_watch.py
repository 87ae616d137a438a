"""A database that hangs holds every thread that asks it. The edge then answers in their place.

A deadline for every request would also cut off a long import, so a request that takes long only
has the database asked whether it is there.
"""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from time import monotonic
from typing import Any, TypeVar

from django.db import Error, connection

from summandum_site.base.errors import NO_STORAGE
from summandum_site.edge.messages import Refusal

T = TypeVar("T")

SUSPECT_SECONDS = 1
ANSWER_SECONDS = 3


class Unavailable(Refusal):
    def __init__(self) -> None:
        super().__init__(503, "unavailable", NO_STORAGE)


class DatabaseWatch:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="database-watch")
        self._probe: Future[bool] | None = None
        self._probe_is_due = 0.0

    def refuse_if_hung(self) -> None:
        if self._probe and not self._probe.done() and monotonic() > self._probe_is_due:
            raise Unavailable

    async def result_of(self, job: asyncio.Future[T]) -> T:
        """Raises Unavailable, leaving the job as it is, if the database is what holds it up."""
        while not job.done():
            await asyncio.wait([job], timeout=SUSPECT_SECONDS)
            if not job.done():
                await self._check_beside(job)
        return job.result()

    async def _check_beside(self, job: asyncio.Future[Any]) -> None:
        if self._probe is None or self._probe.done():
            self._probe = self._thread.submit(_database_answers)
            self._probe_is_due = monotonic() + ANSWER_SECONDS
        probe, left = asyncio.wrap_future(self._probe), self._probe_is_due - monotonic()
        await asyncio.wait([job, probe], timeout=max(left, 0), return_when=asyncio.FIRST_COMPLETED)
        if not job.done() and not (probe.done() and probe.result()):
            raise Unavailable


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    finally:
        connection.close()
    return True
