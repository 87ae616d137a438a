"""Hands a request to a thread whole. A thread never waits for a caller or for a worker."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from time import monotonic
from typing import TypeVar

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.utils import timezone

from summandum_site.base import health
from summandum_site.base.exchange import Exchange
from summandum_site.base.middleware import readable_length
from summandum_site.edge.answers import Answer, Handler
from summandum_site.edge.bodies import Bodies
from summandum_site.edge.database_watch import DatabaseWatch
from summandum_site.edge.messages import (
    Environ,
    Receive,
    Refusal,
    Scope,
    Send,
    environ_of,
    send_response,
)
from summandum_site.edge.stamps import Arrivals, Departures, fingerprint_of

logger = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.05, 1
MOST_WAITING = 100
UNREAD_SECONDS = 60


@dataclass(slots=True)
class Call:
    environ: Environ
    receive: Receive
    send: Send
    threads: Executor
    exchange: Exchange = field(default_factory=Exchange)

    async def hanging_up(self) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass


class Gateway:
    def __init__(self, handler: Handler, watch: DatabaseWatch, *, threads: int) -> None:
        self._handler, self._watch = handler, watch
        # Apart, so that no page waits behind locked-out writers, nor a file behind either.
        self._reading = ThreadPoolExecutor(threads, thread_name_prefix="reading")
        self._writing = ThreadPoolExecutor(threads, thread_name_prefix="writing")
        self._files = ThreadPoolExecutor(2, thread_name_prefix="files")
        self._bodies = Bodies()
        self._arrivals, self._departures = Arrivals(), Departures(self._writing)
        self._waiting = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        environ = environ_of(scope)
        if scope["path"] == f"/{health.LIVE_PATH}":
            await send_response(health.live(WSGIRequest(environ)), send)
            return

        call = Call(environ, receive, send, self._threads_for(scope))
        length = readable_length(environ)
        reading = self._bodies.read(length, receive) if length else nullcontext(BytesIO())
        try:
            async with reading as environ["wsgi.input"]:
                answer = await (self._answer_stamped(call) if length else self._answer(call))
        except Refusal as refusal:
            await send_response(refusal.response(environ), send)
        except ConnectionAbortedError:
            pass
        else:
            await self._deliver(call, answer)

    def _threads_for(self, scope: Scope) -> Executor:
        if scope["method"] not in ("GET", "HEAD"):
            return self._writing
        return self._files if scope["path"].startswith(settings.STATIC_URL) else self._reading

    async def _in_thread(self, call: Call, work: Callable[[], T]) -> T:
        if call.threads is not self._files:
            self._watch.refuse_if_hung()
        job = asyncio.get_running_loop().run_in_executor(call.threads, call.exchange.run, work)
        try:
            return await self._watch.result_of(job)
        except Refusal:
            call.exchange.is_abandoned = True
            job.cancel()
            raise

    async def _answer_stamped(self, call: Call) -> Answer:
        fingerprint = fingerprint_of(call.environ)
        call.exchange.arrived_at = self._arrivals.stamp(fingerprint)
        # A finish must not overtake the stamp of its opening.
        if restamps := self._departures.pending():
            await self._watch.result_of(asyncio.gather(*restamps))
        answer = await self._answer(call)
        if answer.head["status"] < 500:
            self._arrivals.note_answer(fingerprint)
        return answer

    async def _answer(self, call: Call) -> Answer:
        """Run the request, and again for as long as its view is not ready and has patience."""
        # Each run has the same environ, so a guest's new token is the same too.
        run = partial(Answer, self._handler, call.environ)
        began, pause = monotonic(), FIRST_PAUSE_SECONDS
        while True:
            call.exchange.patience = 0
            answer = await self._in_thread(call, run)
            deadline = began + call.exchange.patience
            if monotonic() + pause > deadline or self._waiting >= MOST_WAITING:
                return answer
            self._waiting += 1
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(pause):
                        await call.hanging_up()
                    raise ConnectionAbortedError
            finally:
                self._waiting -= 1
            pause = min(pause * 1.5, LONGEST_PAUSE_SECONDS)

    async def _deliver(self, call: Call, answer: Answer) -> None:
        # Before sending, which waits for a caller who does not read.
        self._departures.note(call.exchange, timezone.now())
        await call.send(answer.head)
        await call.send(answer.first_part)
        if answer.is_open:
            await self._stream(call, answer)

    async def _stream(self, call: Call, answer: Answer) -> None:
        gone = asyncio.create_task(call.hanging_up())
        try:
            while answer.is_open and not gone.done():
                part = await self._in_thread(call, answer.read)
                async with asyncio.timeout(UNREAD_SECONDS):
                    await call.send(part)
        except (TimeoutError, Refusal):
            # Uvicorn drops a connection whose answer is left unfinished.
            logger.warning("A download was broken off, since it had stopped moving.")
        finally:
            gone.cancel()
            call.threads.submit(answer.close)
