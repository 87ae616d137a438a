from collections.abc import Sequence
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from charts.pool.supply import UsedUp
from frontend.new_charts.picker import Choice, picker, read_choice, unseen_chart
from leaderboard.events import hosting
from leaderboard.events.models import MOST_CHARTS, Event
from leaderboard.events.plans import NewEventSerializer, PlanSerializer, time_zones
from leaderboard.events.spreadsheet import write_csv
from summandum_site.accounts.players import account_of, spend_as_player

# Of the form: so many charts of a game, size and grade.
Line = tuple[str, Choice]


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request, {}, lines=[("3", {})])
    values = _typed(request)
    lines = [
        (count, read_choice(values, prefix=name.removesuffix("count")))
        for name, count in request.POST.dict().items()
        if name.endswith("-count")
    ][: MOST_CHARTS + 1]
    plan = NewEventSerializer(data=values | {"charts": _charts_in(lines)})
    if not plan.is_valid():
        return _form(request, values, plan.errors, lines=lines)
    spend_as_player("new_event", request)
    try:
        return redirect(hosting.host_event(host=account_of(request), **plan.validated_data))
    except UsedUp as refusal:
        return _form(request, values, {"charts": [refusal.detail]}, lines=lines)


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, code: str) -> HttpResponse:
    event = _hosted(request, code)
    if request.method != "POST":
        values = {
            "title": event.title,
            "time_zone": event.time_zone,
            "opens_at": _on_the_wall(event.opens_at, event),
            "closes_at": _on_the_wall(event.closes_at, event),
        }
        return _form(request, values, event=event)
    plan = PlanSerializer(data=_typed(request), context={"event": event})
    if not plan.is_valid():
        return _form(request, _typed(request), plan.errors, event=event)
    hosting.replan(event=event, by=account_of(request), **plan.validated_data)
    return redirect(event)


@login_required
@require_safe
def download(request: HttpRequest, code: str) -> HttpResponse:
    event = _hosted(request, code)
    name = f"{slugify(event.title, allow_unicode=True) or event.code}.csv"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(write_csv(event), "text/csv; charset=utf-8", headers=headers)


def _hosted(request: HttpRequest, code: str) -> Event:
    return get_object_or_404(Event.objects.current(), code=code, host=account_of(request))


def _typed(request: HttpRequest) -> dict[str, Any]:
    return {name: value for name, value in request.POST.items() if value}


def _on_the_wall(moment: datetime, event: Event) -> str:
    return f"{moment.astimezone(ZoneInfo(event.time_zone)):%Y-%m-%dT%H:%M}"


def _charts_in(lines: list[Line]) -> list[Choice]:
    """Empty, and so refused, if a line's count is no small number."""
    if not all(count.isdecimal() and len(count) <= 2 for count, _choice in lines):
        return []
    return [choice for count, choice in lines for _each in range(int(count))]


def _form(
    request: HttpRequest,
    values: dict[str, Any],
    errors: Any = None,
    *,
    event: Event | None = None,
    lines: Sequence[Line] = (),
) -> HttpResponse:
    if errors and isinstance(errors.get("charts"), dict):
        errors = {**errors, "charts": [_("Choose a size and a grade that the game has.")]}
    context = {
        "heading": _("Title and times") if event else _("Host an event"),
        "fields": {
            name: {
                "name": name,
                "value": values.get(name, ""),
                "problems": (errors or {}).get(name),
            }
            for name in ("title", "opens_at", "closes_at")
        },
        "event": event,
        "values": values,
        "errors": errors,
        "time_zones": time_zones(),
        "lines": [
            (count, picker(unseen_chart, choice, prefix=f"{index}-"))
            for index, (count, choice) in enumerate(lines)
        ],
        "most_charts": MOST_CHARTS,
    }
    return render(request, "events/plan.html", context, status=400 if errors else 200)
