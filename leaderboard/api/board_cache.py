"""Answers repeated calls for public boards on the event loop, without entering Django.

An answer is kept under its board's revision, and each request reads that revision from the
database after it arrives. So nothing stale is served, by any process, with or without Redis.
"""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from time import monotonic
from typing import Any

from django.db import Error, connection
from django.http import HttpRequest, parse_cookie
from django.urls import Resolver404, resolve

from summandum_site.base.errors import API_PREFIX
from summandum_site.base.languages import language_of
from summandum_site.edge.database_watch import DatabaseWatch, Unavailable
from summandum_site.edge.messages import Application, Message, Receive, Scope, Send

HEADERS_THAT_MATTER = {b"host", b"accept", b"accept-encoding"}
MOST_ANSWERS = 1000
# For what changes behind the revisions' backs, such as a repair by hand.
LONGEST_SECONDS = 60


@dataclass(frozen=True, slots=True)
class Cached:
    """A view's `cached` attribute declares that its GET is the same for everyone."""

    revision: Callable[..., Hashable]
    """Takes the address's arguments, and changes whenever the answer does."""
    unless_cookies: tuple[str, ...] = ()
    """A caller with one of these may have a row of their own, and so goes to the view."""

    def serves(self, scope: Scope) -> bool:
        return not self.unless_cookies or _cookies(scope).keys().isdisjoint(self.unless_cookies)


def _header(scope: Scope, wanted: bytes, separator: bytes) -> str:
    values = (value for name, value in scope["headers"] if name == wanted)
    return separator.join(values).decode("latin-1")


def _cookies(scope: Scope) -> dict[str, str]:
    return parse_cookie(_header(scope, b"cookie", b";"))


def _language_of(scope: Scope) -> str:
    request = HttpRequest()
    request.COOKIES = _cookies(scope)
    request.META["HTTP_ACCEPT_LANGUAGE"] = _header(scope, b"accept-language", b",")
    return language_of(request)


@lru_cache(MOST_ANSWERS)
def _declaration(path: str) -> tuple[Cached, dict[str, Any]] | None:
    with suppress(Resolver404):
        match = resolve(path)
        if cached := getattr(getattr(match.func, "view_class", None), "cached", None):
            return cached, match.kwargs
    return None


class BoardCache:
    def __init__(self, application: Application, watch: DatabaseWatch) -> None:
        self._application, self._watch = application, watch
        self._answers: OrderedDict[object, asyncio.Task[list[Message]]] = OrderedDict()
        self._reader = ThreadPoolExecutor(max_workers=1, thread_name_prefix="revisions")
        self._readings: dict[str, tuple[Future[Any], asyncio.Task[Hashable | None]]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if (revision := await self._revision_for(scope)) is None:
            await self._application(scope, receive, send)
            return

        headers = [header for header in scope["headers"] if header[0] in HEADERS_THAT_MATTER]
        headers.append((b"accept-language", _language_of(scope).encode()))
        address = scope["path"], scope["scheme"], scope["query_string"]
        key = (revision, monotonic() // LONGEST_SECONDS, address, *headers)
        if (answer := self._answers.get(key)) is None:
            # Without the caller's other headers, it cannot hold anything of the caller's.
            answer = self._answers[key] = asyncio.create_task(
                self._record(scope | {"headers": headers}, key)
            )
            if len(self._answers) > MOST_ANSWERS:
                self._answers.popitem(last=False)
        for message in await asyncio.shield(answer):
            await send(message)

    async def _revision_for(self, scope: Scope) -> Hashable | None:
        """Requests share a reading, but only one that has not begun."""
        path = scope["path"]
        declared = scope["method"] == "GET" and path.startswith(API_PREFIX) and _declaration(path)
        if not declared or not declared[0].serves(scope):
            return None
        job, reading = self._readings.get(path, (None, None))
        if job is None or reading is None or job.running() or job.done():
            job = self._reader.submit(_read, partial(declared[0].revision, **declared[1]))
            reading = asyncio.create_task(self._unless_hung(job))
            self._readings[path] = job, reading
        try:
            return await asyncio.shield(reading)
        finally:
            if self._readings.get(path) == (job, reading):
                del self._readings[path]

    async def _unless_hung(self, job: Future[Hashable | None]) -> Hashable | None:
        with suppress(Unavailable):
            return await self._watch.result_of(asyncio.wrap_future(job))
        job.cancel()
        return None

    async def _record(self, scope: Scope, key: object) -> list[Message]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            if "headers" in message:
                # The view met a new visitor, and gave them a guest's cookie. It is nobody's.
                message["headers"] = [h for h in message["headers"] if h[0] != b"set-cookie"]
            messages.append(message)

        try:
            # There is no body to receive, and no caller who could hang up.
            await self._application(scope, asyncio.Queue[Message]().get, keep)
        finally:
            if not messages or messages[0]["status"] != 200:
                self._answers.pop(key, None)
        return messages


def _read(revision: Callable[[], Hashable]) -> Hashable | None:
    with suppress(Error):
        return revision()
    # The request will get its 503 further on, and the next reading connects afresh.
    connection.close()
    return None
