"""Answers repeated leaderboard calls on the event loop, without entering Django.

An answer is kept under its board's revision, and each request reads that revision from the
database after it arrives. So nothing stale is served, by any process, with or without Redis.
"""

import asyncio
import re
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from django.db import Error, connection

from leaderboard.boards import Summary, summary_of

Message = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]

LEADERBOARD = re.compile(r"/api/v1/charts/([-\w]+)/leaderboard/", re.ASCII)
HEADERS_THAT_MATTER = {b"host", b"accept", b"accept-encoding"}
MOST_ANSWERS = 1000


class BoardCache:
    def __init__(self, application: Application) -> None:
        self.application = application
        self._answers: OrderedDict[object, asyncio.Task[list[Message]]] = OrderedDict()
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="revisions")
        self._readings: dict[str, tuple[Future[Any], asyncio.Future[Summary | None]]] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        match = LEADERBOARD.fullmatch(scope["path"]) if scope["method"] == "GET" else None
        summary = await self._read_summary(match[1]) if match else None
        if summary is None:
            await self.application(scope, receive, send)
            return

        headers = [header for header in scope["headers"] if header[0] in HEADERS_THAT_MATTER]
        key = (summary, scope["path"], scope["scheme"], scope["query_string"], *headers)
        if (answer := self._answers.get(key)) is None:
            # Without the caller's other headers, it cannot hold anything of the caller's.
            answer = self._answers[key] = asyncio.create_task(
                self._record(scope | {"headers": headers}, key)
            )
            if len(self._answers) > MOST_ANSWERS:
                self._answers.popitem(last=False)
        for message in await asyncio.shield(answer):
            await send(message)

    async def _read_summary(self, slug: str) -> Summary | None:
        """Requests share a reading, but only one that has not begun."""
        job, reading = self._readings.get(slug, (None, None))
        if job is None or reading is None or job.running() or job.done():
            job = self._reader.submit(_summary_unless_unreachable, slug)
            reading = asyncio.wrap_future(job)
            self._readings[slug] = job, reading
        try:
            return await asyncio.shield(reading)
        finally:
            if self._readings.get(slug) == (job, reading):
                del self._readings[slug]

    async def _record(self, scope: Any, key: object) -> list[Message]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        async def no_body() -> Message:
            return {"type": "http.request"}

        try:
            await self.application(scope, no_body, keep)
        finally:
            if not messages or messages[0]["status"] != 200:
                self._answers.pop(key, None)
        start, *parts = messages
        return [start, {"type": "http.response.body", "body": b"".join(p["body"] for p in parts)}]


def _summary_unless_unreachable(slug: str) -> Summary | None:
    with suppress(Error):
        return summary_of(slug)
    # Django will give the request its 503, and the next reading connects afresh.
    connection.close()
    return None
