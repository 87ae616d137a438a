"""What the desk's pages share, and those that other apps add to it."""

import re
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.http import url_has_allowed_host_and_scheme


def route(address: str, view: Callable[..., HttpResponse], name: str, *rights: str) -> URLPattern:
    """An admin page for those who have all these permissions."""

    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not request.user.has_perms(rights):
            raise PermissionDenied
        return view(request, **kwargs)

    return path(address, admin.site.admin_view(guarded), name=name)


def name_curator(request: HttpRequest) -> HttpResponse:
    """For a page that asks whether its curator is still the one signed in."""
    return JsonResponse({"curator": str(request.user.pk)})


def admin_page(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return TemplateResponse(request, template, admin.site.each_context(request) | context)


def ask_again(
    request: HttpRequest, title: str, *, carried: Iterable[str], answer: str, **context: Any
) -> HttpResponse:
    """A page that posts the `carried` fields once more. Its button adds one named `answer`."""
    fields = [(name, value) for name in carried for value in request.POST.getlist(name)]
    context |= {"carried": fields, "answer": answer}
    return admin_page(request, "desk/ask.html", title=title, **context)


def way_back(request: HttpRequest, default: str) -> str:
    """The posted `next`, if it is a page of this site."""
    back = request.POST.get("next", "")
    return back if back.startswith("/") and url_has_allowed_host_and_scheme(back, None) else default


def read_ids(texts: Iterable[str]) -> list[int]:
    texts = list(texts)
    if not all(re.fullmatch("[0-9]{1,18}", text) for text in texts):
        raise BadRequest("An id is a whole number.")
    return [int(text) for text in texts]


def shelf_page(pk: int) -> str:
    """The shelf's charts, in their order."""
    return f"{reverse('admin:charts_chart_changelist')}?shelf={pk}"
