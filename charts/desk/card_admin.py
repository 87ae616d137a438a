"""What shelves and charts share: a list of cards to drag, and the acts on a selection of them."""

from datetime import datetime
from typing import Any, TypeVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import BadRequest, PermissionDenied
from django.core.paginator import Paginator
from django.db import models, transaction
from django.db.models import ProtectedError, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, reverse
from django.views.decorators.http import require_POST

from charts.desk import arranging, deleting
from charts.desk.forms import PlaceForm
from charts.desk.pages import read_ids, render, route, way_back
from charts.desk.wording import counted
from charts.models import Chart, Shelf, Status

Item = TypeVar("Item", Shelf, Chart)


class ForgivingPaginator(Paginator[Any]):
    """An act can empty the last page, and the curator then comes back to the one before."""

    def validate_number(self, number: Any) -> int:
        return max(1, min(int(number), self.num_pages))


class CardAdmin(admin.ModelAdmin[Item]):
    list_per_page = 64
    list_max_show_all = 0
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    sortable_by = ()
    paginator = ForgivingPaginator
    actions = ["publish", "move", "make_draft", "retire", "delete_selected"]
    radio_fields = {"status": admin.HORIZONTAL}
    formfield_overrides = {
        models.DateTimeField: {
            "form_class": forms.DateTimeField,
            "widget": forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        }
    }

    def siblings(self, item: Item) -> QuerySet[Item]:
        """Those that `item` stands in order with."""
        raise NotImplementedError

    def charts_in(self, items: QuerySet[Item]) -> QuerySet[Chart]:
        raise NotImplementedError

    def describe_cards(self, request: HttpRequest, items: list[Item]) -> dict[str, Any]:
        """What the list's template needs beside the admin's own context."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        model = self.opts.model_name
        put = route("put/", require_POST(self.put), f"charts_{model}_put", f"change_{model}")
        return [put, *super().get_urls()]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters, as a free one could search the clues."""
        return lookup in [f"{name}__exact" for name in self.list_filter]

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        read_ids(request.POST.getlist(ACTION_CHECKBOX_NAME))
        response = super().changelist_view(request, extra_context)
        if isinstance(response, TemplateResponse) and "cl" in (
            context := response.context_data or {}
        ):
            listing = context["cl"]
            context |= {
                "page": listing.paginator.page(listing.page_num),
                "filters": [(spec.title, spec.choices(listing)) for spec in listing.filter_specs],
                "is_sortable": self.has_change_permission(request)
                and not (listing.has_active_filters or listing.query or "o" in listing.params),
            }
            context |= self.describe_cards(request, list(listing.result_list))
        return response

    def put(self, request: HttpRequest) -> HttpResponse:
        """Where a drag ends."""
        form = PlaceForm(request.POST)
        if not form.is_valid():
            raise BadRequest("A place is a whole number from 1 up.")
        (pk,) = read_ids([request.POST.get("id", "")])
        item = get_object_or_404(self.get_queryset(request), pk=pk)
        arranging.put_at(self.siblings(item), [pk], form.cleaned_data["place"])
        return HttpResponse(status=204)

    def answers(self, request: HttpRequest) -> Any:
        """What to bind an act's form to: nothing until its page has been sent back."""
        return request.POST if "confirmed" in request.POST else None

    def ask(self, request: HttpRequest, title: str, **context: Any) -> HttpResponse:
        """A page that posts the same act again, with the answers."""
        names = ("action", ACTION_CHECKBOX_NAME, "select_across", "next")
        carried = [(name, value) for name in names for value in request.POST.getlist(name)]
        context = {"back": way_back(request, request.get_full_path())} | context
        return render(request, "ask", title=title, carried=carried, **context)

    def name(self, items: QuerySet[Item]) -> str:
        return counted(items.count(), self.model)

    def finish(self, request: HttpRequest, message: str) -> HttpResponse:
        messages.success(request, message)
        return redirect(way_back(request, request.get_full_path()))

    @transaction.atomic
    def set_status(
        self,
        request: HttpRequest,
        items: QuerySet[Item],
        status: Status,
        at: datetime | None = None,
    ) -> HttpResponse:
        outcome = {
            Status.DRAFT: "is a draft again, which only curators see",
            Status.PUBLISHED: f"comes out on {at:%Y-%m-%d at %H:%M} UTC" if at else "is published",
            Status.RETIRED: "is retired, and keeps its times",
        }[status]
        message = f"{self.name(items)}: {'each' if items.count() > 1 else 'it'} {outcome}."
        LogEntry.objects.log_actions(request.user.pk, items, CHANGE, f"It {outcome}.")
        arranging.set_status(items, status, at)
        return self.finish(request, message)

    @admin.action(description="Back to draft", permissions=["change"])
    def make_draft(self, request: HttpRequest, items: QuerySet[Item]) -> HttpResponse:
        return self.set_status(request, items, Status.DRAFT)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, items: QuerySet[Item]) -> HttpResponse:
        return self.set_status(request, items, Status.RETIRED)

    @admin.action(description="Delete…", permissions=["delete"])
    def delete_selected(self, request: HttpRequest, items: QuerySet[Item]) -> HttpResponse:
        return self.delete(request, items, back=request.get_full_path())

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_delete_permission(request):
            raise PermissionDenied
        if (item := self.get_object(request, object_id)) is None:
            raise Http404
        items = self.get_queryset(request).filter(pk=item.pk)
        return self.delete(request, items, back=self.list_of(item))

    def list_of(self, item: Item) -> str:
        return reverse(f"admin:charts_{self.opts.model_name}_changelist")

    def delete(self, request: HttpRequest, items: QuerySet[Item], *, back: str) -> HttpResponse:
        """Not the admin's own, whose page would list every attempt and time on the charts."""
        charts, name = self.charts_in(items), self.name(items)
        if "confirmed" in request.POST and not deleting.played(charts).exists():
            try:
                with transaction.atomic():
                    self.log_deletions(request, items)
                    self.delete_queryset(request, items)
            except ProtectedError:
                messages.error(request, "Nothing was deleted: this changed just now.")
            else:
                messages.success(request, f"Deleted {name}.")
                return redirect(back)
        if played := deleting.played(charts).count():
            text = (
                f"Players have opened {counted(played, Chart)} here, so nothing was deleted. "
                "Retire instead: that takes charts off the atlas and keeps every time."
            )
            return self.ask(request, f"Cannot delete {name}", text=text, back=back)
        text = f"This removes {counted(charts.count(), Chart)} for good. No player has opened any."
        return self.ask(
            request, f"Delete {name}?", text=text, button="Delete", is_final=True, back=back
        )
