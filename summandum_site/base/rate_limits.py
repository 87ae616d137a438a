"""Fixed-window counters. DRF's throttles rewrite a list of times, which races and grows."""

from contextlib import suppress
from ipaddress import ip_network
from math import ceil
from time import time
from typing import Any

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework.exceptions import ErrorDetail, Throttled

from summandum_site.base.exchange import once
from summandum_site.base.languages import paragraph


def spend(limit: str, who: object) -> None:
    """Count a request against one of `settings.RATE_LIMITS`, and raise Throttled past it."""
    allowed, seconds = settings.RATE_LIMITS[limit]
    window, into_window = divmod(int(time()), seconds)
    counters: Any = cache
    key = f"rate:{limit}:{who}"
    # A request that the edge runs again is still one request.
    if once(key, lambda: counters.count(f"{key}:{window}", seconds)) > allowed:
        refusal = Throttled(wait=seconds - into_window)
        detail = paragraph(_("That was too many tries."), say_wait(refusal))
        refusal.detail = ErrorDetail(detail, "throttled")
        raise refusal


def refund(limit: str, who: object) -> None:
    """Undo a `spend`, where only failures should count."""
    window = int(time()) // settings.RATE_LIMITS[limit][1]
    with suppress(ValueError):  # The window has passed.
        cache.decr(f"rate:{limit}:{who}:{window}")


def say_wait(refusal: Throttled) -> str:
    minutes = ceil(refusal.wait / 60)  # type: ignore[attr-defined]
    wait = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
    return wait % {"count": minutes}


def client_address(request: HttpRequest) -> str:
    """The server has already resolved trusted proxies. One IPv6 client owns a whole /64."""
    address: str = request.META.get("REMOTE_ADDR", "")
    # A proxy that listens for both writes an IPv4 client so, and all of those are in one /64.
    address = address.removeprefix("::ffff:") if "." in address else address
    return str(ip_network((address, 64), strict=False)) if ":" in address else address
