"""Which of the site's charts a player's own would give away, through its hints."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from charts.facts import fingerprint
from charts.games import GAMES
from charts.models import PUBLIC_ORIGINS, Chart, ChartQuerySet, Origin
from game.grid import Grid, Match
from game.rules import Solution

# Anyone can make free charts without end. Older ones are found by their fingerprint alone.
LATEST_FREE_CHARTS = 1000
# A likeness that may be chance counts only against a chart that the player is in the midst of.
SUSPECT_FOR = timedelta(hours=1)


def _guarded(kind: str) -> ChartQuerySet:
    """Those on which a time can still count. A sprint's chart is solved once."""
    spent = Q(origin=Origin.OWN) | Q(origin=Origin.SPRINT, was_solved=True)
    return Chart.objects.filter(kind=kind).exclude(spent).order_by()


def twins_of(grid: Grid, solution: Solution, player_id: int) -> list[int]:
    """Their ids. It reads every chart that is compared, so it is work for a worker."""
    guarded = _guarded(grid.kind)
    free = guarded.filter(origin=Origin.FREE)
    in_play = {"attempts__player": player_id, "attempts__finished_at": None}
    just_opened = guarded.filter(**in_play, attempts__opened_at__gt=timezone.now() - SUSPECT_FOR)
    compared = [
        (guarded.exclude(origin=Origin.FREE), Match.SURE),
        (free.order_by("-created_at")[:LATEST_FREE_CHARTS], Match.SURE),
        (free.filter(**in_play).order_by("-last_opened_on")[:LATEST_FREE_CHARTS], Match.SURE),
        (just_opened[:LATEST_FREE_CHARTS], Match.POSSIBLE),
    ]
    same = guarded.filter(fingerprint=fingerprint(grid))
    if len(grid.tokens) < GAMES[grid.kind].smallest_unseen_size:
        # Free play and the pool soon hold every chart of such a size.
        same = same.exclude(origin__in=[Origin.FREE, Origin.POOL, Origin.STARTER])
    twins, match = set(same.values_list("pk", flat=True)), grid.likeness(solution)
    for charts, enough in compared:
        for pk, text, their_solution in charts.values_list("pk", "text", "solution"):
            if match([line.split() for line in text.splitlines()], their_solution) >= enough:
                twins.add(pk)
    return sorted(twins)


def successor_of(chart: Chart) -> Chart | None:
    """The site's own chart, if it has come out with these clues since a player brought them."""
    if chart.origin != Origin.OWN:
        return None
    public = Chart.objects.published().filter(origin__in=PUBLIC_ORIGINS)
    return public.filter(fingerprint=chart.fingerprint).first()
