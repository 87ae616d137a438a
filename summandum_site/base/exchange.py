"""What a view and the edge tell each other about one request.

Without the edge, as under Django's test client, a request arrives when its view asks, runs once,
and leaves at once.
"""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeVar

from django.db import OperationalError, connection
from django.utils import timezone

T = TypeVar("T")


class NotReady(Exception):  # noqa: N818  # It is no error.
    """Raised by a view whose answer a worker is still making.

    The edge waits, holding no thread, and runs the request again. After `seconds` the caller
    gets a 503 with `detail`.
    """

    def __init__(self, detail: str, *, seconds: float = 50) -> None:
        super().__init__(detail)
        self.detail, self.seconds = detail, seconds


@dataclass(slots=True)
class Exchange:
    arrived_at: datetime = field(default_factory=timezone.now)
    patience: float = 0
    """For how many seconds from its first run the request may be run again."""
    results: dict[object, Any] = field(default_factory=dict)
    stamp: tuple[datetime, Callable[[datetime], object]] | None = None
    is_abandoned: bool = False
    """The caller has been told that the request failed."""

    def run(self, work: Callable[[], T]) -> T:
        """Do a part of this request's work, in a thread."""
        # Not in a copy of the loop's context, where Django would connect to Redis anew each time.
        token = _current.set(self)
        try:
            with connection.execute_wrapper(self._unless_abandoned):
                return work()
        finally:
            _current.reset(token)

    def _unless_abandoned(self, execute: Callable[..., Any], *query: Any) -> Any:
        """Else an opening could go on after its 503, and start a clock with no clues sent."""
        result = execute(*query)
        if self.is_abandoned:
            raise OperationalError("The database answered after the caller was given a 503.")
        return result


_current: ContextVar[Exchange] = ContextVar("exchange")


def _exchange() -> Exchange:
    return _current.get(None) or Exchange()


def arrival_time() -> datetime:
    """When the request's last byte arrived: the first time, if the server failed it before."""
    return _exchange().arrived_at


def once(key: object, work: Callable[[], T]) -> T:
    """Do `work` in the first run of this request only. Later runs get the same result."""
    results = _exchange().results
    if key not in results:
        results[key] = work()
    result: T = results[key]
    return result


def run_again(*, seconds: float) -> None:
    _exchange().patience = seconds


def restamp_on_leaving(stamped_at: datetime, restamp: Callable[[datetime], object]) -> None:
    """If the answer leaves noticeably after `stamped_at`, call `restamp` with when it left."""
    _exchange().stamp = stamped_at, restamp
