"""Pages hold no clues. Once the curator has been warned, their script posts for the drawings."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from charts.desk.pages import read_ids, route, way_back
from charts.drawing import as_svg, draw
from charts.models import Chart, Origin
from frontend.desk import clues
from summandum_site.accounts.players import account_of

MOST_AT_ONCE = 12


def asked_ids(request: HttpRequest) -> list[int]:
    ids = read_ids(request.POST.getlist("id"))
    if len(ids) > MOST_AT_ONCE:
        raise BadRequest(f"Ask for {MOST_AT_ONCE} drawings at most.")
    return ids


@require_POST
def choose(request: HttpRequest) -> HttpResponse:
    clues.set_agreed(request, "hide" not in request.POST)
    return redirect(way_back(request, "admin:index"))


@require_POST
def draw_charts(request: HttpRequest) -> HttpResponse:
    if not clues.has_agreed(request):
        raise PermissionDenied
    charts = list(Chart.objects.filter(origin=Origin.SHELF, pk__in=asked_ids(request)))
    clues.note_shown(account_of(request), charts)
    return JsonResponse(
        {chart.pk: as_svg(draw(chart.grid), f"The clues of {chart.slug}") for chart in charts}
    )


urlpatterns = [
    route("clues/", choose, "desk_clues", "charts.view_chart"),
    route("drawings/", draw_charts, "desk_drawings", "charts.view_chart"),
]
