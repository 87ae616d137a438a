from collections import Counter, defaultdict
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import URLPattern
from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.http import content_disposition_header

from charts.desk import arranging, deleting
from charts.desk.exporting import FORMATS, export_stored
from charts.desk.pages import admin_page, route, shelf_page
from charts.desk.wording import counted
from charts.errands.asking import ask_worker
from charts.models import Chart, Shelf, Status
from frontend.desk import clues
from frontend.desk.forms import ExportForm, PlaceForm, PublishForm, PublishShelfForm
from frontend.desk.model_forms import ShelfForm
from frontend.desk.repeats import once_a_form
from frontend.desk.selection_admin import SelectionAdmin
from game.errors import ChartError
from summandum_site.accounts.players import account_of
from summandum_site.base.exchange import once

FEW_CHARTS = 200


def export(request: HttpRequest, pk: int) -> HttpResponse:
    shelf = get_object_or_404(Shelf, pk=pk)
    form = ExportForm(request.POST if request.method == "POST" else None, shelf=shelf)
    if form.is_valid():
        try:
            return _download(request, shelf, form.cleaned_data["format"])
        except ChartError as error:
            form.add_error(None, str(error))
    return admin_page(
        request, "desk/export.html", title=f"Export “{shelf}”", shelf=shelf, form=form
    )


def _download(request: HttpRequest, shelf: Shelf, format_name: str) -> HttpResponse:
    def show() -> list[int]:
        charts = list(shelf.charts.only("shelf"))
        clues.note_shown(account_of(request), charts)
        return [chart.pk for chart in charts]

    chosen, ids = FORMATS[format_name], once("shown", show)
    content = ask_worker(
        export_stored,
        is_quick=len(ids) <= FEW_CHARTS,
        shelf_id=shelf.pk,
        chart_ids=ids,
        format_name=format_name,
    )
    disposition = content_disposition_header(True, f"{shelf.slug}{chosen.suffix}")
    return HttpResponse(
        content,
        content_type=f"{chosen.content_type}; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


class ShelfAdmin(SelectionAdmin[Shelf]):
    change_list_template = "desk/shelves.html"
    change_form_template = "desk/shelf.html"
    list_filter = ["status", "kind"]
    search_fields = ["title", "slug"]
    form = ShelfForm

    def get_urls(self) -> list[URLPattern]:
        exporting = route("<int:pk>/export/", export, "desk_export", "charts.view_chart")
        return [exporting, *super().get_urls()]

    @method_decorator(once_a_form)
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return super().add_view(request, *args, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Shelf | None = None) -> list[Any]:
        return list(ShelfForm(instance=obj).fields)

    def has_delete_permission(self, request: HttpRequest, obj: Shelf | None = None) -> bool:
        return request.user.has_perms(["charts.delete_shelf", "charts.delete_chart"])

    def siblings(self, item: Shelf) -> QuerySet[Shelf]:
        return Shelf.objects.all()

    def home_of(self, item: Shelf) -> str:
        return shelf_page(item.pk)

    def charts_in(self, items: QuerySet[Shelf]) -> QuerySet[Chart]:
        return Chart.objects.filter(shelf__in=items).without_clues()

    def describe_cards(self, request: HttpRequest, items: list[Shelf]) -> dict[str, Any]:
        counts: dict[int | None, Counter[str]] = defaultdict(Counter)
        charts = Chart.objects.filter(shelf__in=items).order_by()
        for pk, status, number in charts.values_list("shelf", "status").annotate(Count("pk")):
            counts[pk][status] = number
        first = Chart.objects.filter(shelf=OuterRef("pk")).values("pk")[:1]
        covers = dict(Shelf.objects.filter(pk__in=counts).values_list("pk", Subquery(first)))
        cards = [
            (shelf, covers.get(shelf.pk), counts[shelf.pk].total(), counts[shelf.pk][Status.DRAFT])
            for shelf in items
        ]
        return {"title": "Shelves", "cards": cards}

    def save_model(
        self, request: HttpRequest, obj: Shelf, form: forms.ModelForm[Shelf], change: bool
    ) -> None:
        if not change:
            obj.position = arranging.next_position(Shelf.objects.all())
        super().save_model(request, obj, form, change)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Shelf]) -> None:
        deleting.delete_shelves(queryset)

    def name(self, items: QuerySet[Shelf]) -> str:
        return f"“{items[0]}”" if items.count() == 1 else super().name(items)

    @admin.action(description="Publish…", permissions=["change"])
    def publish(self, request: HttpRequest, shelves: QuerySet[Shelf]) -> HttpResponse:
        """A date holds back the shelves that are not out yet, and the drafts of those that are."""
        hidden = arranging.not_out(shelves)
        drafts = self.charts_in(shelves).filter(status=Status.DRAFT)
        number = drafts.count() if request.user.has_perm("charts.change_chart") else 0
        if not hidden.exists():
            if not number:
                return self.finish(request, f"{self.name(shelves)}: published already.")
            return self.publish_drafts(request, drafts)
        dates = hidden.filter(publish_at__gt=timezone.now()).values_list("publish_at", flat=True)
        form = PublishShelfForm(self.answers(request), initial={"publish_at": dates.first()})
        if number:
            form.fields["with_drafts"].label = f"Publish the {counted(number, Chart)} in draft too"
        else:
            del form.fields["with_drafts"]
        if not form.is_valid():
            text = "Players find a published shelf in the atlas, with its published charts."
            return self.ask(
                request, f"Publish {self.name(hidden)}", text=text, form=form, button="Publish"
            )
        date = form.cleaned_data["publish_at"]
        with transaction.atomic():
            if form.cleaned_data.get("with_drafts"):
                self.set_status(request, drafts.filter(shelf__in=hidden), Status.PUBLISHED)
                self.set_status(request, drafts, Status.PUBLISHED, date)
            return self.answer_status(request, hidden, Status.PUBLISHED, date)

    def publish_drafts(self, request: HttpRequest, drafts: QuerySet[Chart]) -> HttpResponse:
        form, name = PublishForm(self.answers(request)), counted(drafts.count(), Chart)
        if not form.is_valid():
            text = "What is published already stays as it is."
            return self.ask(request, f"Publish {name}", text=text, form=form, button="Publish")
        outcome = self.set_status(
            request, drafts, Status.PUBLISHED, form.cleaned_data["publish_at"]
        )
        return self.finish(request, f"{name}: {outcome}")

    @admin.action(description="Move…", permissions=["change"])
    def move(self, request: HttpRequest, shelves: QuerySet[Shelf]) -> HttpResponse:
        form, name = PlaceForm(self.answers(request)), self.name(shelves)
        if not form.is_valid():
            return self.ask(request, f"Move {name} in the atlas", form=form, button="Move")
        moved = list(shelves.values_list("pk", flat=True))
        arranging.put_at(Shelf.objects.all(), moved, form.cleaned_data["place"])
        return self.finish(request, f"Moved {name}.")
