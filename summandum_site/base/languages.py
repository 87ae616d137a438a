"""The languages on offer, and what keeps one reader's language from reaching another."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.utils.translation import get_language

P = ParamSpec("P")
T = TypeVar("T")


def key_with_language(key: str, prefix: str, version: int) -> str:
    return f"{get_language()}:{key}"


def cache_per_language(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache` for a function whose result holds text: so many results in each language."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache
        def cached_in(language: str) -> Any:
            return lru_cache(maxsize)(function)

        @wraps(function)
        def cached(*args: P.args, **kwargs: P.kwargs) -> T:
            result: T = cached_in(get_language())(*args, **kwargs)
            return result

        return cached

    return decorate
