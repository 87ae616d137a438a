from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from frontend.shell.chart_names import name_chart
from leaderboard.boards import ranking
from leaderboard.replays.replays import NotSolved, find_time_to_watch, replay_for
from summandum_site.accounts.players import find_player


@require_safe
def replay(request: HttpRequest, slug: str, time_id: int) -> HttpResponse:
    """The page holds no moves. Its script asks the API for them."""
    viewer = find_player(request)
    time = find_time_to_watch(slug, time_id, viewer)
    try:
        shown = replay_for(viewer, time)
    except NotSolved:
        shown = None
    context = {
        "time": time,
        "rank": ranking.rank_of(time),
        "replay": shown,
        **name_chart(time.chart, current_catalogue()),
    }
    return render(request, "replays/replay.html", context, status=200 if shown else 403)
