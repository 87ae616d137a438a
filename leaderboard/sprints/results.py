"""What is shown of sprints: a player's own, their best results, and a claimed one's solves."""

from typing import NamedTuple
from uuid import UUID

from django.db.models import Exists, Min, OuterRef, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from charts.games import DISCIPLINES
from charts.games.game import Discipline
from leaderboard.boards import ranking
from leaderboard.boards.models import BestResult
from leaderboard.models import Attempt, FastestTime
from leaderboard.sprints.models import Sprint
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import require_player


def own_sprint(request: HttpRequest, sprint_id: UUID) -> Sprint:
    """Another player's sprint is a 404, like a missing one."""
    return get_object_or_404(require_player(request).sprints, pk=sprint_id)


def past_sprints(player: Player | None) -> QuerySet[Sprint]:
    """The latest first, each with `is_claimed`."""
    own = player.sprints.exclude(ended_at=None) if player else Sprint.objects.none()
    claims = FastestTime.objects.filter(chart=OuterRef("median"))
    return own.annotate(is_claimed=Exists(claims)).order_by("-started_at")


def solved_charts(sprint: Sprint) -> list[tuple[int, str]]:
    """The number and the slug of each chart that was solved."""
    solves = sprint.player.attempts.filter(chart__in=sprint.chart_ids).exclude(finished_at=None)
    found = solves.values_list("chart", "chart__slug")
    return sorted((sprint.chart_ids.index(pk) + 1, slug) for pk, slug in found)


class Best(NamedTuple):
    """A player's best result in a discipline, and its place on the board of all time."""

    discipline: Discipline
    time_id: int | None
    result_ms: int
    rank: int | None


def listed_bests(player: Player) -> list[Best]:
    bests = BestResult.objects.filter(player=player, board__in=list(DISCIPLINES))
    by_key = {best.board_id: best for best in bests}
    return [
        Best(discipline, best.time_id, best.time_ms, ranking.rank_of_best(best))
        for key, discipline in DISCIPLINES.items()
        if (best := by_key.get(key))
    ]


def own_bests(player: Player | None) -> dict[str, Best]:
    """By discipline, as the player sees them: one that is on no board has no rank."""
    if player is None:
        return {}
    results = player.sprints.exclude(result_ms=None).values_list("discipline_key")
    fastest = dict(results.annotate(Min("result_ms")))
    listed = {best.discipline.key: best for best in listed_bests(player)} if fastest else {}
    return {
        key: listed.get(key) or Best(discipline, None, fastest[key], None)
        for key, discipline in DISCIPLINES.items()
        if key in fastest
    }


def find_result(time_id: int, *, even_unlisted: bool = False) -> tuple[FastestTime, Sprint]:
    times = FastestTime.objects.all() if even_unlisted else FastestTime.objects.listed()
    time = get_object_or_404(times.select_related("player"), pk=time_id)
    return time, get_object_or_404(Sprint, median=time.chart_id)


def solve_in(sprint: Sprint, number: int) -> Attempt:
    """The solve of a chart that has a time. Else 404."""
    if not 1 <= number <= len(sprint.times_ms) or sprint.times_ms[number - 1] is None:
        raise Http404
    solves = Attempt.objects.select_related("chart")
    return get_object_or_404(solves, player=sprint.player_id, chart=sprint.chart_ids[number - 1])
