from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from charts.catalogue import current_catalogue
from charts.editor.sketch import Sketch
from charts.games import GAMES
from charts.models import Chart, Origin
from charts.own.proving import LARGEST_SIDE, MOST_KILOBYTES, own_sketch_class
from frontend.editor.bench import posted_sketch, redrawn, sketch_class_or_404, verdict_on
from frontend.free_play.recent import recent_attempts
from frontend.shell.chart_names import name_chart
from game.errors import ChartError
from leaderboard.own.bringing import Twin, bring_chart
from summandum_site.accounts.players import ensure_player, spend_as_player


@require_http_methods(["GET", "HEAD", "POST"])
def own_charts(request: HttpRequest) -> HttpResponse:
    """Paste or upload a chart, and find those brought before."""
    if request.method != "POST":
        return _import_page(request)
    try:
        found = _bring(request, _posted_file(request))
    except ChartError as error:
        return _import_page(request, refusal=str(error))
    if isinstance(found, Sketch):
        return _editor_page(request, found, refusal=_not_one_solution())
    if isinstance(found, Twin):
        return _import_page(request, **_offer(found))
    return _play(request, found)


@require_http_methods(["GET", "HEAD", "POST"])
def draw(request: HttpRequest, kind: str) -> HttpResponse:
    sketch_type = _sketch_type(kind)
    if request.method != "POST":
        return _editor_page(request, sketch_type.blank(*[sketch_type.first_side] * 2), is_new=True)
    sketch = posted_sketch(request, sketch_type)
    try:
        found = _bring(request, sketch.text.encode(), kind)
    except ChartError as error:
        return _editor_page(request, sketch, refusal=str(error))
    if isinstance(found, Sketch):
        return _editor_page(request, sketch, refusal=_not_one_solution())
    if isinstance(found, Twin):
        return _editor_page(request, sketch, **_offer(found))
    return _play(request, found)


@require_POST
def examine(request: HttpRequest, kind: str) -> HttpResponse:
    """It shows no number of a solution, since the sketch may be any of the site's charts."""
    sketch = posted_sketch(request, _sketch_type(kind))
    spend_as_player("sketch", request)
    verdict = verdict_on(request, sketch, by_worker=True)
    verdict = replace(verdict, marks=[mark for mark in verdict.marks if mark.style != "settled"])
    return render(request, "editor/verdict.html", {"sketch": sketch, "verdict": verdict})


@require_POST
def redraw(request: HttpRequest, kind: str) -> HttpResponse:
    sketch = posted_sketch(request, _sketch_type(kind))
    spend_as_player("own_chart" if request.POST.get("change") == "fill" else "sketch", request)
    return redrawn(request, sketch)


def _sketch_type(kind: str) -> type[Sketch]:
    return own_sketch_class(sketch_class_or_404(kind).kind)


def _posted_file(request: HttpRequest) -> bytes:
    most = MOST_KILOBYTES * 1024
    upload, text = request.FILES.get("file"), request.POST.get("text", "")
    file: bytes = upload.read(most + 1) if upload else text.encode("utf-8-sig")
    if not (upload or text.strip()):
        raise ChartError(_("Paste a chart, or choose a file."))
    if len(file) > most:
        raise ChartError(_("This is over the limit of %(size)s KB.") % {"size": MOST_KILOBYTES})
    return file


def _bring(request: HttpRequest, file: bytes, kind: str = "") -> Chart | Twin | Sketch:
    spend_as_player("own_chart", request)
    return bring_chart(player=ensure_player(request), file=file, kind=kind)


def _not_one_solution() -> str:
    return _("A chart can be played once it has just one solution. Check its clues.")


def _offer(twin: Twin) -> dict[str, Any]:
    """It is offered and not opened, since that would start its clock."""
    return {"twin": twin.chart, "twin_name": name_chart(twin.chart, current_catalogue())}


def _play(request: HttpRequest, chart: Chart) -> HttpResponse:
    messages.success(request, _("It has one solution. To share it, choose Copy link in the menu."))
    return redirect(chart)


def _import_page(request: HttpRequest, **context: Any) -> HttpResponse:
    context |= {
        "games": GAMES,
        "recent": recent_attempts(request, Origin.OWN),
        "text": request.POST.get("text", "")[: MOST_KILOBYTES * 1024],
        "largest_side": LARGEST_SIDE,
        "most_kilobytes": MOST_KILOBYTES,
    }
    return render(request, "own/page.html", context, status=400 if "refusal" in context else 200)


def _editor_page(request: HttpRequest, sketch: Sketch, **context: Any) -> HttpResponse:
    context |= {"sketch": sketch, "game": GAMES[sketch.kind]}
    return render(request, "own/draw.html", context, status=400 if "refusal" in context else 200)
