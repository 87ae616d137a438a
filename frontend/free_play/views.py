from contextlib import suppress

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from charts.models import Origin, clues_of
from charts.pool.supply import UsedUp, take_chart
from frontend.free_play.chart_picker import USED_UP, any_chart, like, picker, read_choice
from leaderboard.free_play.api import ChoiceSerializer
from leaderboard.models import Attempt
from summandum_site.accounts.players import find_player, spend_as_player

RECENT_CHARTS = 10


@require_http_methods(["GET", "HEAD", "POST"])
def free_play(request: HttpRequest) -> HttpResponse:
    asked, errors = read_choice(request.POST), None
    if request.method == "POST":
        choice = ChoiceSerializer(data=asked)
        if choice.is_valid():
            spend_as_player("new_chart", request)
            with suppress(UsedUp):
                return redirect(take_chart(**choice.validated_data, origin=Origin.FREE))
        errors = choice.errors or USED_UP

    player = find_player(request)
    attempts = Attempt.objects.filter(player=player, chart__origin=Origin.FREE)
    attempts = attempts.select_related("chart").defer("moves", *clues_of("chart"))
    listed = attempts.order_by("-opened_at") if player else attempts.none()
    recent = Paginator(listed, RECENT_CHARTS).get_page(request.GET.get("page"))
    context = {
        "picker": picker(any_chart, asked if errors else like(recent[0].chart if recent else None)),
        "recent": recent,
        "refusals": errors,
    }
    return render(request, "free_play/page.html", context, status=400 if errors else 200)
