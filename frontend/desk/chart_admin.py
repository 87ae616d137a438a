from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern

from charts.desk import arranging
from charts.desk.numbering import numbers_of
from charts.desk.pages import name_curator, read_ids, route, shelf_page
from charts.desk.wording import counted
from charts.models import Chart, Origin, Shelf, Status
from frontend.desk import job_views, thumbnails
from frontend.desk.forms import MoveForm, PublishForm
from frontend.desk.hiding import hiding_only_if_agreed
from frontend.desk.model_forms import ChartForm
from frontend.desk.selection_admin import SelectionAdmin
from game.errors import ChartError
from leaderboard.boards.tasks import recount_after_commit
from leaderboard.moderation.figures import chart_figures


class ChartAdmin(SelectionAdmin[Chart]):
    """With `?shelf=`, the list is that shelf's own page. Clues change only in the editor."""

    change_list_template = "desk/charts.html"
    change_form_template = "desk/chart.html"
    list_filter = ["status", "grade", "kind"]
    search_fields = ["slug", "author", "source"]
    ordering = ["shelf__position", "shelf_id", "position", "pk"]
    form = ChartForm

    def get_urls(self) -> list[URLPattern]:
        curator = route("curator/", name_curator, "desk_curator")
        return [curator, *job_views.urlpatterns, *thumbnails.urlpatterns, *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Chart]:
        return Chart.objects.filter(origin=Origin.SHELF).without_clues()

    def get_list_filter(self, request: HttpRequest) -> Any:
        return ["status", "grade"] if "shelf" in request.GET else self.list_filter

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        if lookup == "shelf":
            return bool(read_ids([value]))
        return super().lookup_allowed(lookup, value, request)

    def siblings(self, item: Chart) -> QuerySet[Chart]:
        return Chart.objects.filter(shelf=item.shelf_id)

    def charts_in(self, items: QuerySet[Chart]) -> QuerySet[Chart]:
        return items

    def list_of(self, item: Chart) -> str:
        return shelf_page(item.shelf_id or 0)

    home_of = list_of

    def describe_cards(self, request: HttpRequest, items: list[Chart]) -> dict[str, Any]:
        figures, numbers = chart_figures(items), numbers_of(items)
        shelves = Shelf.objects.in_bulk({chart.shelf_id for chart in items})
        cards = [
            (chart, shelves.get(chart.shelf_id), numbers.get(chart), figures[chart.pk])
            for chart in items
        ]
        if "shelf" not in request.GET:
            return {"title": "All charts", "cards": cards, "is_sortable": False}
        shelf = get_object_or_404(Shelf, pk=request.GET["shelf"])
        counts = dict(shelf.charts.values_list("status").annotate(Count("pk")).order_by())
        return {
            "title": shelf.title,
            "cards": cards,
            "shelf": shelf,
            "counts": counts,
            "total": sum(counts.values()),
            "is_out": Chart.objects.published().filter(shelf=shelf).exists(),
        }

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Not by the admin's form, which has no clues."""
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:desk_import")

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        chart = context["original"]
        context |= {
            "title": str(numbers_of([chart]).get(chart)),
            "subtitle": None,
            "figures": chart_figures([chart])[chart.pk],
            "is_out": Chart.objects.published().filter(pk=chart.pk).exists(),
            "back": self.home_of(chart),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    @admin.action(description="Publish…", permissions=["change"])
    def publish(self, request: HttpRequest, charts: QuerySet[Chart]) -> HttpResponse:
        form, charts = PublishForm(self.answers(request)), arranging.not_out(charts)
        if not charts.exists():
            return self.finish(request, "These charts are published already.")
        if form.is_valid():
            date = form.cleaned_data["publish_at"]
            return self.answer_status(request, charts, Status.PUBLISHED, date)
        text = "Players see a chart once both it and its shelf are published."
        return self.ask(
            request, f"Publish {self.name(charts)}", text=text, form=form, button="Publish"
        )

    @admin.action(description="Move…", permissions=["change"])
    def move(self, request: HttpRequest, charts: QuerySet[Chart]) -> HttpResponse:
        kinds = set(charts.values_list("kind", flat=True))
        initial = {"shelf": request.GET.get("shelf")}
        form = MoveForm(self.answers(request), kinds=kinds, initial=initial)
        if form.is_valid():
            try:
                with hiding_only_if_agreed(request):
                    moved = arranging.move_charts(charts, **form.cleaned_data)
                    recount_after_commit()
            except ChartError as error:
                form.add_error("shelf", str(error))
            else:
                shelf = form.cleaned_data["shelf"]
                return self.finish(request, f"Moved {counted(moved, Chart)} to “{shelf}”.")
        text = "Charts keep their addresses and their times."
        return self.ask(request, f"Move {self.name(charts)}", text=text, form=form, button="Move")
