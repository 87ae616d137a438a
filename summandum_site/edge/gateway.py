"""Hands a request to a thread whole. A thread never waits for a caller or for a worker."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from contextvars import copy_context
from datetime import datetime, timedelta
from functools import partial
from io import BytesIO
from time import monotonic
from typing import TypeVar

from django.db import close_old_connections
from django.utils import timezone

from summandum_site.edge import exchange
from summandum_site.edge.answers import Answer, Handler
from summandum_site.edge.bodies import Bodies
from summandum_site.edge.exchange import Exchange
from summandum_site.edge.messages import (
    Environ,
    Receive,
    Refusal,
    Scope,
    Send,
    environ_of,
    send_response,
)
from summandum_site.middleware import readable_length

logger = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.05, 1
MOST_WAITING = 100
UNREAD_SECONDS = 60
# A commit's usual time is not worth a second commit. The verdict allows ten times as much.
UNNOTICED_DELAY = timedelta(milliseconds=50)


class Gateway:
    def __init__(self, handler: Handler, *, threads: int) -> None:
        self._handler = handler
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="web")
        self._bodies = Bodies()
        self._waiting = 0
        self._restamps: set[asyncio.Future[None]] = set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        length = readable_length(environ)
        reading = self._bodies.read(length, receive) if length else nullcontext(BytesIO())
        try:
            async with reading as environ["wsgi.input"]:
                exchange.current.set(this := Exchange())
                if length and self._restamps:
                    # A finish must not overtake the stamp of its opening.
                    await asyncio.wait(self._restamps)
                answer = await self._answer_when_ready(this, environ, receive)
        except Refusal as refusal:
            await send_response(refusal.response(environ), send)
        except ConnectionAbortedError:
            pass
        else:
            await self._deliver(this, answer, receive, send)

    async def _in_thread(self, work: Callable[[], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._threads, copy_context().run, work)

    async def _answer_when_ready(
        self, this: Exchange, environ: Environ, receive: Receive
    ) -> Answer:
        # Each run has the same environ, so a guest's new token is the same too.
        run = partial(Answer, self._handler, environ)
        began, pause = monotonic(), FIRST_PAUSE_SECONDS
        while True:
            this.patience = 0
            answer = await self._in_thread(run)
            if monotonic() + pause > began + this.patience or self._waiting >= MOST_WAITING:
                return answer
            self._waiting += 1
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(_hanging_up(receive), pause)
                    raise ConnectionAbortedError
            finally:
                self._waiting -= 1
            pause = min(pause * 1.5, LONGEST_PAUSE_SECONDS)

    async def _deliver(self, this: Exchange, answer: Answer, receive: Receive, send: Send) -> None:
        left_at = timezone.now()
        await send(answer.head)
        await send(answer.first_part)
        if this.stamp and left_at - this.stamp[0] > UNNOTICED_DELAY:
            loop = asyncio.get_running_loop()
            job = loop.run_in_executor(self._threads, _restamp, this.stamp[1], left_at)
            self._restamps.add(job)
            job.add_done_callback(self._restamps.discard)
        if answer.is_open:
            await self._stream(answer, receive, send)

    async def _stream(self, answer: Answer, receive: Receive, send: Send) -> None:
        gone = asyncio.create_task(_hanging_up(receive))
        try:
            while answer.is_open and not gone.done():
                part = await self._in_thread(answer.read)
                # Uvicorn drops a connection whose answer is left unfinished.
                await asyncio.wait_for(send(part), UNREAD_SECONDS)
        except (TimeoutError, Refusal):
            logger.warning("A download was broken off, since it had stopped moving.")
        finally:
            gone.cancel()
            self._threads.submit(answer.close)


async def _hanging_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def _restamp(restamp: Callable[[datetime], object], left_at: datetime) -> None:
    try:
        restamp(left_at)
    except Exception:
        logger.exception("An opening keeps its earlier stamp.")
    finally:
        close_old_connections()
