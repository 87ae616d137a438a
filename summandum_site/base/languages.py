"""Which language a reader gets, and what keeps one reader's language from reaching another."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_language, get_language_from_request, override

from summandum_site.base.middleware import Handler

P = ParamSpec("P")
T = TypeVar("T")


def language_of(request: HttpRequest) -> str:
    """The address's, for what is fetched without cookies; else the switch's; else the browser's."""
    named = request.GET.get("language", "")
    return named if named in dict(settings.LANGUAGES) else get_language_from_request(request)


def speak_language(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        is_desk = request.path.startswith("/admin/")
        language = settings.LANGUAGE_CODE if is_desk else language_of(request)
        with override(language):
            response = get_response(request)
        response.setdefault("Content-Language", language)
        return response

    return middleware


def paragraph(*sentences: str) -> str:
    """A full-width stop, as Japanese has, takes no space after it."""
    return re.sub(r"(?<=[\u3002\uff01\uff1f])\s+", "", " ".join(sentences))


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
