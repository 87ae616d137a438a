"""What the pages of shelves and charts share: a list of cards to drag, and a form for each."""

from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.views.decorators.http import require_POST

from charts.desk import arranging
from charts.desk.pages import read_ids, route
from charts.models import Chart, Shelf
from frontend.desk.forms import PlaceForm

LONGEST_SEARCH = 200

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
    view_on_site = False
    object_history_template = "desk/history.html"

    def siblings(self, item: Item) -> QuerySet[Item]:
        """Those that `item` stands in order with."""
        raise NotImplementedError

    def home_of(self, item: Item) -> str:
        """The page that a curator returns to from `item`'s form."""
        raise NotImplementedError

    def describe_cards(self, request: HttpRequest, items: list[Item]) -> dict[str, Any]:
        """What the list's template needs beside the admin's own context."""
        raise NotImplementedError

    def get_urls(self) -> list[URLPattern]:
        model = self.opts.model_name
        put = route("put/", require_POST(self.put), f"charts_{model}_put", f"charts.change_{model}")
        return [put, *super().get_urls()]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters, as a free one could search the clues."""
        return value.isalpha() and lookup in [f"{name}__exact" for name in self.list_filter]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        """Each word adds to the query, and SQLite refuses one that is too deep."""
        return super().get_search_results(request, queryset, search_term[:LONGEST_SEARCH])

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """The form's own widgets, not the admin's."""
        return db_field.formfield(**kwargs)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        read_ids(request.POST.getlist(ACTION_CHECKBOX_NAME))
        response = super().changelist_view(request, extra_context)
        context = response.context_data if isinstance(response, TemplateResponse) else None
        if context and "cl" in context:
            listing = context["cl"]
            context |= {
                "page": listing.paginator.page(listing.page_num),
                "filters": [(spec.title, spec.choices(listing)) for spec in listing.filter_specs],
                "is_sortable": self.has_change_permission(request)
                and not (listing.has_active_filters or listing.query or "o" in listing.params),
            }
            context |= self.describe_cards(request, list(listing.result_list))
        return response

    def response_action(self, request: HttpRequest, queryset: QuerySet[Item]) -> Any:
        """The admin would act on those that are left, and say that it was done."""
        ticked = set(read_ids(request.POST.getlist(ACTION_CHECKBOX_NAME)))
        if queryset.filter(pk__in=ticked).count() < len(ticked):
            messages.error(request, "Nothing was changed: some of these have just left this list.")
            return redirect(request.get_full_path())
        return super().response_action(request, queryset)

    def put(self, request: HttpRequest) -> HttpResponse:
        """Where a drag ends."""
        form = PlaceForm(request.POST)
        if not form.is_valid():
            raise BadRequest("A place is a whole number from 1 up.")
        (pk,) = read_ids([request.POST.get("id", "")])
        item = get_object_or_404(self.get_queryset(request), pk=pk)
        arranging.put_at(self.siblings(item), [pk], form.cleaned_data["place"])
        return HttpResponse(status=204)

    def response_change(self, request: HttpRequest, obj: Item) -> HttpResponse:
        self.message_user(request, f"Saved the {self.opts.verbose_name}.", "success")
        return redirect(self.home_of(obj))

    def response_add(self, request: HttpRequest, obj: Item, *args: Any, **kwargs: Any) -> Any:
        return self.response_change(request, obj)
