"""The acts that shelves and charts share, on a selection of them."""

from datetime import datetime
from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import ProtectedError, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from charts.desk import arranging, deleting
from charts.desk.pages import admin_page, ask_again, way_back
from charts.desk.wording import counted, moment
from charts.models import Chart, Status
from frontend.desk.card_admin import CardAdmin, Item
from frontend.desk.hiding import WouldHideError, ask_to_hide, hiding_only_if_agreed
from leaderboard.boards.tasks import recount_after_commit


class SelectionAdmin(CardAdmin[Item]):
    actions = ["publish", "move", "make_draft", "retire", "delete_selected"]

    def charts_in(self, items: QuerySet[Item]) -> QuerySet[Chart]:
        raise NotImplementedError

    def name(self, items: QuerySet[Item]) -> str:
        return counted(items.count(), self.model)

    def list_of(self, item: Item) -> str:
        return reverse(f"admin:charts_{self.opts.model_name}_changelist")

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changelist_view(request, *args, **kwargs)
        except WouldHideError as error:
            return ask_to_hide(request, error)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except WouldHideError as error:
            return ask_to_hide(request, error)

    def save_model(self, request: HttpRequest, obj: Item, form: Any, change: bool) -> None:
        with hiding_only_if_agreed(request):
            obj.save()
            if self.model is Chart:
                recount_after_commit(obj.pk)

    def answers(self, request: HttpRequest) -> Any:
        """What to bind an act's form to: nothing until its page has been sent back."""
        return request.POST if "confirmed" in request.POST else None

    def ask(self, request: HttpRequest, title: str, **context: Any) -> HttpResponse:
        """A page that posts the same act again, with the answers."""
        names = ("action", ACTION_CHECKBOX_NAME, "select_across", "next")
        context = {"back": way_back(request, request.get_full_path())} | context
        return ask_again(request, title, carried=names, answer="confirmed", **context)

    def finish(self, request: HttpRequest, message: str) -> HttpResponse:
        messages.success(request, message)
        return redirect(way_back(request, request.get_full_path()))

    @transaction.atomic
    def set_status(
        self,
        request: HttpRequest,
        items: QuerySet[Any],
        status: Status,
        at: datetime | None = None,
    ) -> str:
        """Do it and log it, and give the end of a sentence that says so."""
        outcome = {
            Status.DRAFT: "back in draft, off the atlas",
            Status.PUBLISHED: f"to come out on {moment(at)} UTC" if at else "published",
            Status.RETIRED: "retired, with every time kept",
        }[status]
        LogEntry.objects.log_actions(cast(int, request.user.pk), items, CHANGE, f"Now {outcome}.")
        arranging.set_status(items, status, at)
        if items.model is Chart:
            recount_after_commit()
        return f"now {outcome}."

    def answer_status(
        self,
        request: HttpRequest,
        items: QuerySet[Item],
        status: Status,
        at: datetime | None = None,
    ) -> HttpResponse:
        name = self.name(items)  # First, as a list that is filtered by status then loses them.
        return self.finish(request, f"{name}: {self.set_status(request, items, status, at)}")

    @admin.action(description="Back to draft", permissions=["change"])
    def make_draft(self, request: HttpRequest, items: QuerySet[Item]) -> HttpResponse:
        name = self.name(items)
        with hiding_only_if_agreed(request):
            outcome = self.set_status(request, items, Status.DRAFT)
        return self.finish(request, f"{name}: {outcome}")

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, items: QuerySet[Item]) -> HttpResponse:
        return self.answer_status(request, items, Status.RETIRED)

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
            return admin_page(
                request,
                "desk/undeletable.html",
                title=f"Cannot delete {name}",
                played=counted(played, Chart),
                only_chart=charts[0] if self.model is Chart and charts.count() == 1 else None,
                selected=request.POST.getlist(ACTION_CHECKBOX_NAME) or [items[0].pk],
                can_retire=self.has_change_permission(request),
                back=back,
            )
        count = charts.count()
        text = f"This removes {counted(count, Chart)} for good. No player has opened "
        text = f"{text}{'it' if count == 1 else 'them'}." if count else "It holds no charts."
        return self.ask(
            request, f"Delete {name}?", text=text, button="Delete", is_final=True, back=back
        )
