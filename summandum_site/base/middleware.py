from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

from summandum_site.base.errors import API_PREFIX, error_response
from summandum_site.base.exchange import NotReady, run_again
from summandum_site.base.logs import EXPECTED

Handler = Callable[[HttpRequest], HttpResponse]

MEGABYTE = 1024 * 1024
ONE_PACKET = 1400


def _fault_of_body(environ: dict[str, Any]) -> tuple[int, str, str] | None:
    if "HTTP_TRANSFER_ENCODING" in environ:  # WSGI would read it as empty.
        return 411, "length_required", _("Send a Content-Length.")
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > MEGABYTE and environ["PATH_INFO"].startswith(API_PREFIX):
        return 413, "too_large", _("A call's body is 1 MB at most.")
    if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        return 413, "too_large", _("An upload is 10 MB at most.")
    return None


def readable_length(environ: dict[str, Any]) -> int:
    """How much the edge should read: nothing of a body that will be refused."""
    return 0 if _fault_of_body(environ) else int(environ.get("CONTENT_LENGTH") or 0)


def refuse_unfit_bodies(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        fault = _fault_of_body(request.META)
        return error_response(request, *fault) if fault else get_response(request)

    return middleware


def keep_answers_private(get_response: Handler) -> Handler:
    """No shared cache may keep an answer unless its view says so."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Cache-Control", "private, no-cache")
        return response

    return middleware


def compress_pages(get_response: Handler) -> Handler:
    """Django's gzip, but only where it saves a packet."""
    gzip = GZipMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if not response.streaming and len(response.content) > ONE_PACKET:
            gzip.process_response(request, response)
        return response

    return middleware


class AnswerWaits(MiddlewareMixin):
    """A caller has to wait: for a rate limit to pass, or for a worker."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Throttled):
            response = error_response(request, 429, "throttled", str(error.detail))
            response["Retry-After"] = error.wait  # type: ignore[attr-defined]
            return response
        if isinstance(error, NotReady):
            run_again(seconds=error.seconds)
            request.META[EXPECTED] = True
            return error_response(request, 503, "not_ready", error.detail)
        return None
