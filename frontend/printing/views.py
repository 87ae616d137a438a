"""A GET warns that the times will not be ranked. Only the POST shows the clues."""

from collections.abc import Sequence

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_http_methods

from charts.catalogue import current_catalogue
from charts.models import Chart, Shelf
from charts.printing.delivery import deliver
from charts.printing.forms import OrderForm
from charts.printing.orders import Sheet, number_sheets
from charts.shipped_shelves import translate_shipped
from frontend.shell.chart_names import name_chart
from game.errors import ChartError
from leaderboard.attempts.admission import chart_to_open
from leaderboard.attempts.opening import open_as_interrupted
from summandum_site.accounts.players import ensure_player, find_player, spend_as_player
from summandum_site.base.exchange import once


@require_http_methods(["GET", "HEAD", "POST"])
def print_chart(request: HttpRequest, slug: str) -> HttpResponse:
    chart, is_play_test = chart_to_open(slug, find_player(request))
    if not chart.can_be_taken_away:
        return render(request, "printing/not_today.html", status=403)
    names = name_chart(chart, current_catalogue())
    sheets = [Sheet(chart, names["subtitle"])]
    return _print(request, names["title"], sheets, slug, is_play_test=is_play_test)


@require_http_methods(["GET", "HEAD", "POST"])
def print_shelf(request: HttpRequest, slug: str) -> HttpResponse:
    shelf = get_object_or_404(Shelf.objects.published(), slug=slug)
    charts = list(Chart.objects.published().filter(shelf=shelf).without_clues())
    if not charts:
        raise Http404
    title = translate_shipped(shelf.title)
    return _print(request, title, number_sheets(charts), slug, is_shelf=True)


def _print(
    request: HttpRequest,
    title: str,
    sheets: Sequence[Sheet],
    slug: str,
    *,
    is_shelf: bool = False,
    is_play_test: bool = False,
) -> HttpResponse:
    form = OrderForm(request.POST if request.method == "POST" else None, title=title, sheets=sheets)
    if form.is_valid():
        spend_as_player("print", request)
        order = form.order()
        once(
            "shown",
            lambda: open_as_interrupted(
                player=ensure_player(request), charts=order.charts, by_curator=is_play_test
            ),
        )
        try:
            return deliver(order, slug)
        except ChartError as error:
            form.add_error(None, str(error))
    context = {"form": form, "slug": slug, "is_shelf": is_shelf}
    return render(request, "printing/player_order.html", context)
