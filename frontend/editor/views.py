"""The editor's page, and the parts of it that htmx asks for as a curator works."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from charts.desk.pages import admin_page
from charts.editor import solving
from charts.editor.sketch import sketch_class
from charts.editor.verdict import Mark
from charts.models import Chart, Origin
from frontend.desk.clues import has_agreed, note_shown
from frontend.desk.hiding import WouldHideError, hiding_only_if_agreed
from frontend.editor.bench import posted_sketch, redrawn, sketch_class_or_404, verdict_on
from frontend.editor.forms import SaveForm
from frontend.editor.saving import save_chart
from game.errors import ChartError
from game.kinds import KINDS
from summandum_site.accounts.players import account_of


def _page(request: HttpRequest, kind: str, original: Chart | None, **context: Any) -> HttpResponse:
    title = f"Draw a {KINDS[kind].title}"
    if original:
        title = f"Edit {'a copy of ' if original.is_locked else ''}{original.slug}"
    return admin_page(request, "editor/page.html", title=title, original=original, **context)


def _save(request: HttpRequest, kind: str, original: Chart | None) -> HttpResponse:
    sketch = posted_sketch(request, sketch_class_or_404(kind))
    form = SaveForm(request.POST, kind=kind)
    if form.is_valid():
        curator = account_of(request)
        try:
            facts = solving.prove(sketch, curator.key)
            with hiding_only_if_agreed(request):
                chart = save_chart(
                    curator=curator, facts=facts, original=original, **form.cleaned_data
                )
        except WouldHideError as error:
            return _page(request, kind, original, sketch=sketch, form=form, hiding=str(error))
        except ChartError as error:
            form.add_error(None, f"The chart was not saved. {error}")
        else:
            how = "" if chart == original else " as a draft"
            if original and chart != original:
                how += f", since players have opened {original.slug}"
            messages.success(request, f"Saved {chart.slug} on “{chart.shelf}”{how}.")
            return redirect("admin:charts_chart_change", chart.pk)
    return _page(request, kind, original, sketch=sketch, form=form)


def draw(request: HttpRequest, kind: str) -> HttpResponse:
    if request.method == "POST":
        return _save(request, kind, None)
    side = sketch_class_or_404(kind).first_side
    form = SaveForm(kind=kind, initial={"shelf": request.GET.get("shelf")})
    return _page(request, kind, None, sketch=sketch_class(kind).blank(side, side), form=form)


def edit(request: HttpRequest, pk: int) -> HttpResponse:
    """The page holds no clues. Once the curator is warned, it posts for them."""
    chart = get_object_or_404(Chart, pk=pk, origin=Origin.SHELF)
    if "text" in request.POST:
        return _save(request, chart.kind, chart)
    if request.method != "POST" or not has_agreed(request):
        return _page(request, chart.kind, chart)
    note_shown(account_of(request), [chart])
    initial = {"shelf": chart.shelf_id, "author": chart.author, "source": chart.source}
    form = SaveForm(kind=chart.kind, initial=initial)
    sketch = sketch_class(chart.kind)(chart.grid.tokens)
    return render(request, "editor/form.html", {"sketch": sketch, "form": form, "original": chart})


@require_POST
def examine(request: HttpRequest, kind: str) -> HttpResponse:
    sketch = posted_sketch(request, sketch_class_or_404(kind))
    context = {"sketch": sketch, "verdict": verdict_on(request, sketch), "at_desk": True}
    return render(request, "editor/verdict.html", context)


@require_POST
def offer(request: HttpRequest, kind: str) -> HttpResponse:
    if not sketch_class_or_404(kind).offers_clues:
        raise Http404
    sketch = posted_sketch(request, sketch_class_or_404(kind))
    try:
        clues = solving.offer(sketch, account_of(request).key)
    except ChartError:  # The curator has typed on, and the next verdict will name the fault.
        clues = []
    marks = [Mark(r + sketch.margin, c + sketch.margin, "offered", str(n)) for r, c, n in clues]
    context = {"clues": clues, "marks": marks, "accepted": sketch.with_clues(clues).text}
    return render(request, "editor/offer.html", context | {"sketch": sketch})


@require_POST
def redraw(request: HttpRequest, kind: str) -> HttpResponse:
    return redrawn(request, posted_sketch(request, sketch_class_or_404(kind)))
