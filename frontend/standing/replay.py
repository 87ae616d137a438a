from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from frontend.naming import name_chart
from leaderboard import ranking
from leaderboard.boards import find_listed_time
from leaderboard.standing.replays import NotSolved, replay_for
from summandum_site.accounts.players import find_player


@require_safe
def replay(request: HttpRequest, slug: str, time_id: int) -> HttpResponse:
    """The page holds no moves. Its script asks the API for them."""
    time = find_listed_time(slug, time_id)
    try:
        shown = replay_for(find_player(request), time)
    except NotSolved:
        shown = None
    context = {
        "time": time,
        "rank": ranking.rank_of(time),
        "replay": shown,
        **name_chart(time.chart, current_catalogue()),
    }
    return render(request, "frontend/standing/replay.html", context, status=200 if shown else 403)
