from collections import Counter, defaultdict
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern
from django.utils.http import content_disposition_header

from charts.desk import arranging, clues, deleting
from charts.desk.addresses import shelf_page
from charts.desk.card_admin import CardAdmin
from charts.desk.exporting import FORMATS
from charts.desk.forms import ExportForm, PlaceForm, PublishShelfForm
from charts.desk.pages import render, route
from charts.desk.wording import counted
from charts.models import Chart, Shelf, Status
from summandum_site.accounts.models import Player


def export(request: HttpRequest, pk: int) -> HttpResponse:
    shelf = get_object_or_404(Shelf, pk=pk)
    form = ExportForm(request.POST if request.method == "POST" else None, shelf=shelf)
    if not form.is_valid():
        return render(request, "export", title=f"Export “{shelf}”", shelf=shelf, form=form)
    chosen, charts = FORMATS[form.cleaned_data["format"]], list(shelf.charts.defer("solution"))
    content = chosen.write(shelf, charts)
    clues.note_shown(cast(Player, request.user), charts)
    disposition = content_disposition_header(True, f"{shelf.slug}{chosen.suffix}")
    return HttpResponse(
        content,
        content_type=f"{chosen.content_type}; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


class ShelfAdmin(CardAdmin[Shelf]):
    change_list_template = "desk/shelves.html"
    change_form_template = "desk/change_form.html"
    list_filter = ["status", "kind"]
    search_fields = ["title", "slug"]
    prepopulated_fields = {"slug": ["title"]}
    radio_fields = {"status": admin.HORIZONTAL, "kind": admin.HORIZONTAL}

    def get_urls(self) -> list[URLPattern]:
        exporting = route("<int:pk>/export/", export, "desk_export", "view_chart")
        return [exporting, *super().get_urls()]

    def get_fields(self, request: HttpRequest, obj: Shelf | None = None) -> list[Any]:
        return ["title", "slug", "kind", "description", *(["status", "publish_at"] if obj else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: Shelf | None = None) -> list[str]:
        return ["kind"] if obj else []

    def has_delete_permission(self, request: HttpRequest, obj: Shelf | None = None) -> bool:
        return request.user.has_perms(["charts.delete_shelf", "charts.delete_chart"])

    def siblings(self, item: Shelf) -> QuerySet[Shelf]:
        return Shelf.objects.all()

    def charts_in(self, items: QuerySet[Shelf]) -> QuerySet[Chart]:
        return Chart.objects.filter(shelf__in=items)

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
        obj.save()

    def response_post_save_add(self, request: HttpRequest, obj: Shelf) -> Any:
        return redirect(shelf_page(obj.pk))

    def response_post_save_change(self, request: HttpRequest, obj: Shelf) -> Any:
        return redirect(shelf_page(obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Shelf]) -> None:
        deleting.delete_shelves(queryset)

    def name(self, items: QuerySet[Shelf]) -> str:
        return f"“{items[0]}”" if items.count() == 1 else super().name(items)

    @admin.action(description="Publish…", permissions=["change"])
    def publish(self, request: HttpRequest, shelves: QuerySet[Shelf]) -> HttpResponse:
        form = PublishShelfForm(self.answers(request))
        drafts = self.charts_in(shelves).filter(status=Status.DRAFT)
        if (number := drafts.count()) and request.user.has_perm("charts.change_chart"):
            form.fields["with_drafts"].label = f"Publish the {counted(number, Chart)} in draft too"
        else:
            del form.fields["with_drafts"]
        if not form.is_valid():
            text = "Players find a published shelf in the atlas, with its published charts."
            return self.ask(
                request, f"Publish {self.name(shelves)}", text=text, form=form, button="Publish"
            )
        date = form.cleaned_data["publish_at"]
        with transaction.atomic():
            if form.cleaned_data.get("with_drafts"):
                arranging.set_status(drafts, Status.PUBLISHED)
            return self.set_status(request, shelves, Status.PUBLISHED, date)

    @admin.action(description="Move…", permissions=["change"])
    def move(self, request: HttpRequest, shelves: QuerySet[Shelf]) -> HttpResponse:
        form, name = PlaceForm(self.answers(request)), self.name(shelves)
        if not form.is_valid():
            return self.ask(request, f"Move {name} in the atlas", form=form, button="Move")
        moved = list(shelves.values_list("pk", flat=True))
        arranging.put_at(Shelf.objects.all(), moved, form.cleaned_data["place"])
        return self.finish(request, f"Moved {name}.")
