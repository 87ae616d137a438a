from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.deprecation import MiddlewareMixin
from rest_framework.exceptions import Throttled

from summandum_site.errors import error_response, is_api

Handler = Callable[[HttpRequest], HttpResponse]

MEGABYTE = 1024 * 1024
ONE_PACKET = 1400


def refuse_unfit_bodies(get_response: Handler) -> Handler:
    """Refuse, unread, a body that is too large or of unknown length, which WSGI reads as empty."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "HTTP_TRANSFER_ENCODING" in request.META:
            return error_response(request, 411, "length_required", "Send a Content-Length.")
        length = int(request.META.get("CONTENT_LENGTH") or 0)
        if is_api(request) and length > MEGABYTE:
            return error_response(request, 413, "too_large", "A call's body is 1 MB at most.")
        if length > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return error_response(request, 413, "too_large", "An upload is 10 MB at most.")
        return get_response(request)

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


class AnswerThrottledPages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Throttled):
            return error_response(request, 429, "throttled", str(error.detail))
        return None
