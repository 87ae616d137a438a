from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from charts import pool
from charts.models import GRADE_CHOICES, Origin
from game.grid import Grade
from game.kinds import KINDS
from leaderboard.api.free_play import ChoiceSerializer
from leaderboard.free_play import spend_on_new_chart
from leaderboard.models import Attempt
from summandum_site.accounts.players import find_player

RECENT_CHARTS = 10
USUAL_SIZES = {"summandum": 6, "kakuro": 9}


@require_http_methods(["GET", "HEAD", "POST"])
def free_play(request: HttpRequest) -> HttpResponse:
    errors = None
    if request.method == "POST":
        # Each game has its own row of sizes.
        size = request.POST.get(f"{request.POST.get('kind')}-size")
        choice = ChoiceSerializer(data=request.POST.dict() | {"size": size})
        if choice.is_valid():
            spend_on_new_chart(request)
            return redirect(pool.take_chart(**choice.validated_data, origin=Origin.FREE))
        errors = choice.errors

    player = find_player(request)
    attempts = Attempt.objects.filter(player=player, chart__origin=Origin.FREE)
    attempts = attempts.select_related("chart").defer("moves", "chart__text", "chart__solution")
    recent = list(attempts.order_by("-opened_at")[:RECENT_CHARTS]) if player else []
    last = recent[0].chart if recent else None
    sizes = USUAL_SIZES | ({last.kind: last.size} if last else {})
    context = {
        "games": [
            (kind, grid.title, pool.SIZES[kind], sizes[kind]) for kind, grid in KINDS.items()
        ],
        "grades": GRADE_CHOICES,
        "chosen_kind": last.kind if last else next(iter(KINDS)),
        "chosen_grade": last.grade if last else Grade.EASY,
        "recent": recent,
        "errors": errors,
    }
    return render(request, "frontend/free_play.html", context, status=400 if errors else 200)
