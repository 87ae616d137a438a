import logging
from collections.abc import Callable
from time import monotonic
from typing import Any, ClassVar

from django.core.cache import caches
from django.core.cache.backends.redis import RedisCache
from redis import RedisError

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 5


def _with_fallback(name: str) -> Callable[..., Any]:
    def method(self: "RedisCacheWithFallback", *args: Any, **kwargs: Any) -> Any:
        if monotonic() >= self.paused_until:
            try:
                return getattr(RedisCache, name)(self, *args, **kwargs)
            except RedisError as error:
                RedisCacheWithFallback.paused_until = monotonic() + PAUSE_SECONDS
                logger.warning("Redis is away, so this process counts by itself: %s", error)
        return getattr(caches["local"], name)(*args, **kwargs)

    return method


class RedisCacheWithFallback(RedisCache):
    """Redis, or this process's memory while Redis is down or hangs, so that rate limits hold.

    A value here can outlive its deletion. So nothing that must go stale at once is deleted:
    its key holds a revision from the database instead.
    """

    paused_until: ClassVar[float] = 0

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
