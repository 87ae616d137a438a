"""The two caches. Both can `count`, which is all that a rate limit needs."""

import logging
from collections.abc import Callable
from functools import cache
from time import monotonic
from typing import Any, ClassVar

from django.core.cache import caches
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from redis import Redis, RedisError

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 5


class MemoryCache(LocMemCache):
    def count(self, key: str, seconds: int) -> int:
        """Add one to a counter that lasts so long, and give its value."""
        try:
            return 1 if self.add(key, 1, seconds) else self.incr(key)
        except ValueError:  # It expired between the two calls.
            return 1


@cache
def _shared_client(url: str, **options: Any) -> Redis:
    """Django makes a cache for each WebSocket, which must not get a connection of its own too."""
    return Redis.from_url(url, **options)


class CountingRedisCache(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, params)
        # Django's cache cannot count and set a lifetime in one round trip.
        self._redis = _shared_client(server, **params.get("OPTIONS", {}))

    def count(self, key: str, seconds: int) -> int:
        key, calls = self.make_key(key), self._redis.pipeline(transaction=False)
        calls.incr(key)
        calls.expire(key, seconds)
        spent: int = calls.execute()[0]
        return spent


def _with_fallback(name: str) -> Callable[..., Any]:
    def method(self: "RedisCacheWithFallback", *args: Any, **kwargs: Any) -> Any:
        if monotonic() >= self.paused_until:
            try:
                return getattr(CountingRedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                RedisCacheWithFallback.paused_until = monotonic() + PAUSE_SECONDS
                logger.warning("Redis is away, so this process counts by itself: %s", error)
        return getattr(caches["local"], name)(*args, **kwargs)

    return method


class RedisCacheWithFallback(CountingRedisCache):
    """Redis, or this process's memory while Redis is down or hangs, so that rate limits hold.

    A value here can outlive its deletion. So nothing that must go stale at once is deleted:
    its key holds a revision from the database instead.
    """

    paused_until: ClassVar[float] = 0

    count = _with_fallback("count")
    add = _with_fallback("add")
    get = _with_fallback("get")
    get_many = _with_fallback("get_many")
    set = _with_fallback("set")
    set_many = _with_fallback("set_many")
    touch = _with_fallback("touch")
    has_key = _with_fallback("has_key")
    incr = _with_fallback("incr")
    delete = _with_fallback("delete")
    delete_many = _with_fallback("delete_many")


def redis_is_away() -> bool:
    """As this process found within the last few seconds. It asks nobody."""
    return monotonic() < RedisCacheWithFallback.paused_until
