"""Printing at the desk, where drafts and solutions are to be had."""

from collections.abc import Sequence
from typing import cast

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from charts.desk.numbering import number_shelf
from charts.desk.pages import admin_page, route
from charts.models import Chart, Origin, Shelf
from charts.printing.delivery import deliver
from charts.printing.forms import CuratorsOrderForm
from charts.printing.orders import Sheet
from frontend.desk.clues import has_agreed, note_shown
from game.errors import ChartError
from summandum_site.accounts.players import account_of
from summandum_site.base.exchange import once


def print_shelf(request: HttpRequest, pk: int) -> HttpResponse:
    shelf = get_object_or_404(Shelf, pk=pk)
    return _print(request, shelf, _sheets_of(shelf), shelf.title, shelf.slug)


def print_chart(request: HttpRequest, pk: int) -> HttpResponse:
    chart = get_object_or_404(Chart.objects.without_clues(), pk=pk, origin=Origin.SHELF)
    shelf = cast(Shelf, chart.shelf)
    sheets = [sheet for sheet in _sheets_of(shelf) if sheet.chart == chart]
    return _print(request, shelf, sheets, chart.slug, chart.slug)


def _sheets_of(shelf: Shelf) -> list[Sheet]:
    numbers = number_shelf(Chart.objects.filter(shelf=shelf).without_clues())
    return [Sheet(chart, str(number)) for chart, number in numbers.items()]


def _print(
    request: HttpRequest, shelf: Shelf, sheets: Sequence[Sheet], name: str, file_name: str
) -> HttpResponse:
    agreed = has_agreed(request)
    posted = request.POST if request.method == "POST" and agreed and sheets else None
    form = CuratorsOrderForm(posted, title=shelf.title, sheets=sheets)
    if form.is_valid():
        order = form.order()
        once("shown", lambda: note_shown(account_of(request), order.charts))
        try:
            return deliver(order, file_name)
        except ChartError as error:
            form.add_error(None, str(error))
    page = {"title": f"Print “{name}”", "form": form, "agreed": agreed, "shelf": shelf}
    return admin_page(request, "desk/print.html", **page)


app_name = "desk-printing"
urlpatterns = [
    route("chart/<int:pk>/", print_chart, "chart", "charts.view_chart"),
    route("shelf/<int:pk>/", print_shelf, "shelf", "charts.view_chart"),
]
