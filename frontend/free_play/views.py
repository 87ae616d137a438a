from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from charts.models import Origin
from charts.pool.supply import UsedUp, take_chart
from frontend.free_play.recent import recent_attempts
from frontend.new_charts.picker import USED_UP, any_chart, like, picker, read_choice
from leaderboard.free_play.api import ChoiceSerializer
from summandum_site.accounts.players import spend_as_player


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

    recent = recent_attempts(request, Origin.FREE)
    context = {
        "picker": picker(any_chart, asked if errors else like(recent[0].chart if recent else None)),
        "recent": recent,
        "refusals": errors,
    }
    return render(request, "free_play/page.html", context, status=400 if errors else 200)
