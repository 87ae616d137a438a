"""A form that adds something is acted on once, however often a double click sends it."""

from collections.abc import Callable
from functools import wraps
from hashlib import sha256
from typing import Any
from uuid import uuid4

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html
from django.utils.safestring import SafeString

from charts.desk.models import Submission

TOKEN = "form_token"  # noqa: S105  # The name of a field.


def form_token() -> SafeString:
    """A hidden field that tells this showing of a form from every other."""
    return format_html('<input type="hidden" name="{}" value="{}">', TOKEN, uuid4().hex)


def _digest(request: HttpRequest) -> str:
    """Of the answers too, since Back can show one form again, to be filled in otherwise."""
    answers = [each for each in request.POST.lists() if each[0] != "csrfmiddlewaretoken"]
    files = [(file.name, file.size) for _, group in request.FILES.lists() for file in group]
    return sha256(repr([request.user.pk, answers, files]).encode()).hexdigest()


def once_a_form(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view that redirects once it has acted, and whose form holds `{% form_token %}`."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if TOKEN not in request.POST:
            return view(request, *args, **kwargs)
        digest = _digest(request)
        with transaction.atomic():
            # The second of two at once stops here until the first has committed.
            submission, is_new = Submission.objects.get_or_create(digest=digest)
            if not is_new:
                return HttpResponseRedirect(submission.location)
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect):
                submission.location = response.url
                submission.save()
            else:
                submission.delete()
        return response

    return guarded
