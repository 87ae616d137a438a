from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.games import GAMES
from frontend.shell.chart_names import name_chart
from leaderboard.profiles.profiles import Profile, find_account
from leaderboard.sprints.results import listed_bests
from summandum_site.accounts.players import find_player
from summandum_site.base.paging import asked_page


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    viewer, catalogue = find_player(request), current_catalogue()
    shown = Profile(find_account(name, viewer))
    page = asked_page(request, shown.record_count)
    context = {
        "profile": shown,
        "is_own": shown.player == viewer,
        "streaks": [(GAMES[kind].title, streak) for kind, streak in shown.streaks().items()],
        "bests": listed_bests(shown.player),
        "page": page,
        "records": [(t, name_chart(t.chart, catalogue)) for t in shown.records(page.number)],
        "latest": [(t, name_chart(t.chart, catalogue)) for t in shown.latest()],
    }
    return render(request, "profiles/profile.html", context)
