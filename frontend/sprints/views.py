from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from rest_framework.exceptions import APIException

from charts.games import DISCIPLINES
from charts.games.game import Discipline
from charts.models import Chart
from frontend.boards.rows import draw_rows
from frontend.boards.summary_views import summary_context
from frontend.new_charts.picker import picker, read_choice, sprint_chart
from leaderboard.attempts.opening import attempt_at
from leaderboard.boards import ranking
from leaderboard.boards.sprint_boards import Period, ResultBoard, leaders
from leaderboard.boards.summary_feeds import SprintFeed
from leaderboard.replays.replays import is_moderator
from leaderboard.sprints import running
from leaderboard.sprints.models import Sprint
from leaderboard.sprints.results import (
    find_result,
    own_bests,
    own_sprint,
    past_sprints,
    solved_charts,
)
from leaderboard.sprints.scoring import CHARTS, counted_charts
from summandum_site.accounts.players import ensure_player, find_player, spend_as_player
from summandum_site.base.paging import asked_page, rows_on


def _discipline(key: str) -> Discipline:
    if key not in DISCIPLINES:
        raise Http404
    return DISCIPLINES[key]


def _splits(sprint: Sprint) -> list[dict[str, Any]]:
    """Its five charts, for sprints/splits.html."""
    times_ms, counted = sprint.times_ms, counted_charts(sprint.times_ms)
    return [
        {
            "number": index + 1,
            "is_past": index < len(times_ms),
            "time_ms": times_ms[index] if index < len(times_ms) else None,
            "is_dropped": bool(counted) and index not in counted,
        }
        for index in range(CHARTS)
    ]


@require_http_methods(["GET", "HEAD", "POST"])
def sprints(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        discipline = _discipline("{kind}-{size}".format_map(read_choice(request.POST)))
        spend_as_player("new_chart", request)
        return redirect(running.start(player=ensure_player(request), discipline=discipline))
    player = find_player(request)
    past, open_sprint = past_sprints(player), running.open_sprint_of(player)
    page, bests = asked_page(request, past.count()), own_bests(player)
    latest = open_sprint or past.first()
    chosen = {"kind": latest.discipline.kind, "size": str(latest.discipline.size)} if latest else {}
    context = {
        "picker": picker(sprint_chart, chosen),
        "cards": [(board, bests.get(board.discipline.key)) for board in leaders()],
        "open_sprint": open_sprint,
        "page": page,
        "past": past[rows_on(page.number)],
    }
    return render(request, "sprints/sprints.html", context)


@require_safe
def sprint(request: HttpRequest, sprint_id: UUID) -> HttpResponse:
    """The rest before each chart, which holds no clues, and at last the result."""
    of_account = Sprint.objects.filter(pk=sprint_id, player__name__isnull=False)
    if request.user.is_anonymous and of_account.exists():
        return redirect_to_login(request.get_full_path())
    own = own_sprint(request, sprint_id)
    context = {"sprint": own, "splits": _splits(own), "misses": own.times_ms.count(None)}
    if own.is_over:
        context["reviews"] = solved_charts(own)
        return render(request, "sprints/result.html", context | _places(own))
    chart = Chart.objects.without_clues().get(pk=own.chart_ids[len(own.times_ms)])
    context |= {
        "chart": chart,
        "is_begun": attempt_at(chart, own.player) is not None,
        "open_path": f"sprints/{own.pk}/attempt/?number={own.number}",
        "subtitle": _("Sprint, chart %(number)s of 5") % {"number": own.number},
        "exit_url": own.get_absolute_url(),
    }
    return render(request, "sprints/running.html", context)


def _places(sprint: Sprint) -> dict[str, Any]:
    claim = sprint.claim()
    boards = {period.name.lower(): ResultBoard(sprint.discipline_key, period) for period in Period}
    rows = {name: board.row_of(sprint.player) for name, board in boards.items()} if claim else {}
    is_unclaimed = sprint.result_ms is not None and claim is None
    open_sprint = running.open_sprint_of(sprint.player)
    return {"claim": claim, "is_unclaimed": is_unclaimed, "open_sprint": open_sprint, **rows}


@require_POST
def give_up(request: HttpRequest, sprint_id: UUID, number: int) -> HttpResponse:
    own = own_sprint(request, sprint_id)
    running.give_up(sprint=own, number=number)
    return redirect(own)


@require_POST
def claim(request: HttpRequest, sprint_id: UUID) -> HttpResponse:
    own = own_sprint(request, sprint_id)
    try:
        running.claim_result(sprint=own)
    except APIException as refusal:
        messages.error(request, str(refusal.detail))
    return redirect(own)


@require_safe
def board(request: HttpRequest, key: str, period: Period = Period.ALL_TIME) -> HttpResponse:
    context: dict[str, Any] = {
        "discipline": _discipline(key),
        "period": period.value,
        "version": SprintFeed(key).version(),
        "open_sprint": running.open_sprint_of(find_player(request)),
        **summary_context(request, ResultBoard(key, period)),
    }
    own = context["own"]
    context["drawn_rows"] = draw_rows("", context["rows"], own.id if own else None)
    return render(request, "sprints/board.html", context)


@require_safe
def replay(request: HttpRequest, time_id: int) -> HttpResponse:
    time, shown = find_result(time_id, even_unlisted=is_moderator(find_player(request)))
    splits = _splits(shown)
    timed = [split["number"] for split in splits if split["time_ms"] is not None]
    asked = request.GET.get("chart")
    context = {
        "time": time,
        "sprint": shown,
        "rank": ranking.rank_of(time),
        "splits": splits,
        "watched": next((number for number in timed if str(number) == asked), timed[0]),
    }
    return render(request, "sprints/replay.html", context)
