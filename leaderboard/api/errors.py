from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404
from rest_framework.exceptions import NotFound, ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings
from rest_framework.views import exception_handler

from summandum_site.base.languages import paragraph


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error is `{code, detail}`. For bad input, the detail names each field at fault."""
    # A row can go between two statements, when its guest is merged or its account deleted.
    if isinstance(error, Http404 | ObjectDoesNotExist):
        error = NotFound()
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        response.data = {"code": "invalid", "detail": paragraph(*_name_fields(error.detail, ""))}
    else:
        detail = response.data["detail"]
        response.data = {"code": detail.code, "detail": str(detail)}
    return response


def _name_fields(detail: Any, path: str) -> Iterator[str]:
    if isinstance(detail, dict):
        for key, inner in detail.items():
            name = "" if key == api_settings.NON_FIELD_ERRORS_KEY else key
            yield from _name_fields(inner, f"{path}[{name}]" if path else name)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _name_fields(inner, path)
    else:
        yield f"{path or 'body'}: {detail}"
