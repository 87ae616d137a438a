"""Errors outside any view: `{code, detail}` under /api/, and a page elsewhere."""

import sys

from django.core.exceptions import TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext_lazy as _
from django.views import defaults

API_PREFIX = "/api/"
NO_STORAGE = _("The site cannot reach its storage just now. Nothing is lost: try again shortly.")


def is_api(request: HttpRequest) -> bool:
    return request.path.startswith(API_PREFIX)


def error_response(request: HttpRequest, status: int, code: str, detail: object) -> HttpResponse:
    headers = {"Retry-After": "5"} if status == 503 else {}
    if is_api(request):
        return JsonResponse({"code": code, "detail": str(detail)}, status=status, headers=headers)
    # Rendered without the request, whose context would need the database.
    page = render_to_string([f"{status}.html", "400.html"], {"detail": detail})
    return HttpResponse(page, status=status, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, TooManyFilesSent):
        return error_response(request, 413, "too_large", _("An upload is 5,000 files at most."))
    return error_response(request, 400, "bad_request", _("The server could not read that request."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if is_api(request):
        return error_response(request, 404, "not_found", _("There is no such call."))
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError | OSError):
        return error_response(request, 503, "unavailable", NO_STORAGE)
    return error_response(request, 500, "server_error", _("Something went wrong on the server."))
