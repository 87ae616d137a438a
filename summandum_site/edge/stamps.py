"""The two ends of a ranked time are stamped here, so that no wait of ours lies between them."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import close_old_connections
from django.utils import timezone

from summandum_site.base.exchange import Exchange
from summandum_site.base.middleware import MEGABYTE
from summandum_site.edge.messages import Environ

logger = logging.getLogger(__name__)

# A commit's usual time is not worth a second commit. The verdict allows ten times as much.
UNNOTICED_DELAY = timedelta(milliseconds=50)
MOST_UNANSWERED = 20_000


class Departures:
    """Moves the stamp of an answer that left late."""

    def __init__(self, threads: Executor) -> None:
        self._threads = threads
        self._pending: set[Future[None]] = set()

    def note(self, exchange: Exchange, left_at: datetime) -> None:
        if exchange.stamp and left_at - exchange.stamp[0] > UNNOTICED_DELAY:
            job = self._threads.submit(_restamp, exchange.stamp[1], left_at)
            self._pending.add(job)
            job.add_done_callback(self._pending.discard)

    def pending(self) -> list[asyncio.Future[None]]:
        return [asyncio.wrap_future(job) for job in self._pending.copy()]


def _restamp(restamp: Callable[[datetime], object], left_at: datetime) -> None:
    try:
        restamp(left_at)
    except Exception:
        logger.exception("An opening keeps its earlier stamp.")
    finally:
        close_old_connections()


class Arrivals:
    """A request that the server failed keeps its arrival when it is sent again, byte for byte."""

    def __init__(self) -> None:
        self._unanswered: dict[bytes, datetime] = {}

    def stamp(self, fingerprint: bytes) -> datetime:
        arrived_at = self._unanswered.setdefault(fingerprint, timezone.now())
        if len(self._unanswered) > MOST_UNANSWERED:
            del self._unanswered[next(iter(self._unanswered))]
        return arrived_at

    def note_answer(self, fingerprint: bytes) -> None:
        self._unanswered.pop(fingerprint, None)


def fingerprint_of(environ: Environ) -> bytes:
    """The caller, the address and the body."""
    environ["wsgi.input"].seek(0)
    named = repr((environ.get("HTTP_COOKIE"), environ["PATH_INFO"])).encode()
    # No call is larger, and an upload's stamp matters to nobody.
    return sha256(named + environ["wsgi.input"].read(MEGABYTE)).digest()
