"""The moderators' pages. Nothing here is edited in place: each change is an act with a reason."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, reverse
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST

from charts.catalogue import current_catalogue
from charts.desk.pages import admin_page, route, way_back
from charts.models import Chart, clues_of
from frontend.moderation.admin_forms import DecisionForm, SearchForm
from frontend.shell.templatetags.chart_names import named_in
from leaderboard.boards import chart_boards, ranking
from leaderboard.models import FastestTime
from leaderboard.moderation import queue, search
from leaderboard.moderation.acts import acts_for, decide
from leaderboard.moderation.evidence import trace, weigh
from leaderboard.moderation.models import Act, Decision, Queue, Time
from leaderboard.replays.replays import MODERATE, admit_moderator
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import account_of
from summandum_site.base.paging import PAGE_SIZE, uncounted_page


class ModeratorsAdmin(admin.ModelAdmin[Any]):
    """One page in the admin's menu, for holders of one permission."""

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(MODERATE)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def route(self, address: str, view: Callable[..., HttpResponse], name: str) -> URLPattern:
        return route(address, view, f"moderation_{self.opts.model_name}_{name}", MODERATE)


def _with_subjects(decisions: QuerySet[Decision]) -> QuerySet[Decision]:
    joined = decisions.select_related("curator", "player", "time__chart", "removed_name")
    return joined.defer(*clues_of("time__chart"))


@admin.register(Queue)
class QueueAdmin(ModeratorsAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.show, "changelist"), self.route("decide/", self.act, "decide")]

    def show(self, request: HttpRequest) -> HttpResponse:
        page = uncounted_page(request, queue.waiting_cases)
        if not page and page.number > 1:
            return redirect(request.path)
        count = queue.waiting_count()
        return admin_page(request, "moderation/queue.html", title="Queue", page=page, count=count)

    @method_decorator(require_POST)
    def act(self, request: HttpRequest) -> HttpResponse:
        form = DecisionForm(request.POST)
        if form.is_valid():
            try:
                decision = decide(curator=account_of(request), **form.cleaned_data)
            except ValidationError as error:
                form.add_error(None, error)
            else:
                messages.success(request, f"{decision}: {form.cleaned_data['player']}.")
        for errors in form.errors.values():
            messages.error(request, f"Nothing was changed. {errors[0]}")
        return redirect(way_back(request, reverse("admin:moderation_queue_changelist")))


@admin.register(Time)
class TimeAdmin(ModeratorsAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("", self.find, "changelist"),
            self.route("<int:pk>/", self.show_time, "detail"),
            self.route("<int:pk>/watch/", self.watch, "watch"),
            self.route("players/<int:pk>/", self.show_player, "player"),
        ]

    def find(self, request: HttpRequest) -> HttpResponse:
        form, players, page = SearchForm(request.GET, label_suffix=""), [], None
        if form.is_valid():
            typed, chart, status = form.cleaned_data.values()
            players = search.find_players(typed) if typed else []
            if not typed or len(players) == 1:
                player = players[0] if players else None
                page = uncounted_page(request, partial(search.find_times, player, chart, status))
        return admin_page(
            request,
            "moderation/times.html",
            title="Times and players",
            form=form,
            players=players,
            page=page,
        )

    def show_time(self, request: HttpRequest, pk: int) -> HttpResponse:
        times = FastestTime.objects.select_related("player", "chart", "attempt")
        time = get_object_or_404(times, pk=pk)
        moves, cells = time.attempt.moves or [], len(time.chart.solution)
        is_reported = time.reports.filter(is_open=True).exists()
        return admin_page(
            request,
            "moderation/time.html",
            title=f"A time on {named_in(time.chart, current_catalogue())}",
            time=time,
            rank=ranking.rank_of(time),
            record=chart_boards.record_beside(time),
            evidence=weigh(moves=moves, cells=cells, time_ms=time.attempt.time_ms or 0),
            route=trace(moves=moves, grid=time.chart.grid, solution=time.chart.solution),
            acts=[*([Act.DISMISS] if is_reported else []), *acts_for(time)],
            reports=time.reports.select_related("reporter").order_by("-pk")[:PAGE_SIZE],
            decisions=_with_subjects(time.decisions.all())[:PAGE_SIZE],
        )

    @method_decorator(require_POST)
    def watch(self, request: HttpRequest, pk: int) -> HttpResponse:
        if FastestTime.objects.filter(pk=pk, discipline__isnull=False).exists():
            return redirect("sprint-replay", pk)
        time = get_object_or_404(FastestTime, pk=pk, chart__in=Chart.objects.released())
        admit_moderator(account_of(request), time.chart)
        return redirect("replay", time.chart.slug, time.pk)

    def show_player(self, request: HttpRequest, pk: int) -> HttpResponse:
        player = get_object_or_404(Player.objects.exclude(name=None), pk=pk)
        removed = player.removed_names.first()
        reports = player.reports.filter(time=None).select_related("reporter")
        return admin_page(
            request,
            "moderation/player.html",
            title=player.name,
            player=player,
            removed=removed,
            acts=[*([] if removed else [Act.RENAME]), Act.UNBAR if player.is_barred else Act.BAR],
            page=uncounted_page(request, partial(search.find_times, player, None, "")),
            reports=reports.order_by("-pk")[:PAGE_SIZE],
            decisions=_with_subjects(player.decisions.all())[:PAGE_SIZE],
        )


@admin.register(Decision)
class LogAdmin(ModeratorsAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [self.route("", self.show, "changelist")]

    def show(self, request: HttpRequest) -> HttpResponse:
        log = _with_subjects(Decision.objects.all())
        page = uncounted_page(request, lambda start, stop: list(log[start:stop]))
        return admin_page(request, "moderation/log.html", title="Log", page=page)
