"""Which of the site's charts a player's own would give away, through its hints."""

from django.db.models import Q

from charts.facts import fingerprint
from charts.models import Chart, ChartQuerySet, Origin
from game.grid import Grid
from game.rules import Solution

# Anyone can make free charts without end. Older ones are found by their fingerprint alone.
LATEST_FREE_CHARTS = 1000


def _guarded(kind: str) -> ChartQuerySet:
    """Those on which a time can still count. A sprint's chart is solved once."""
    spent = Q(origin=Origin.OWN) | Q(origin=Origin.SPRINT, was_solved=True)
    return Chart.objects.filter(kind=kind).exclude(spent).order_by()


def twins_of(grid: Grid, solution: Solution, player_id: int) -> list[int]:
    """Their ids. It reads every chart that is compared, so it is work for a worker."""
    guarded = _guarded(grid.kind)
    free = guarded.filter(origin=Origin.FREE)
    in_play = free.filter(attempts__player=player_id, attempts__finished_at=None)
    compared = [
        guarded.exclude(origin=Origin.FREE),
        free.order_by("-created_at")[:LATEST_FREE_CHARTS],
        in_play.order_by("-last_opened_on")[:LATEST_FREE_CHARTS],
    ]
    is_alike = grid.likeness(solution)
    twins = set(guarded.filter(fingerprint=fingerprint(grid)).values_list("pk", flat=True))
    for charts in compared:
        for pk, text, their_solution in charts.values_list("pk", "text", "solution"):
            if is_alike([line.split() for line in text.splitlines()], their_solution):
                twins.add(pk)
    return sorted(twins)


def successor_of(chart: Chart) -> Chart | None:
    """The site's own chart, if it has come out with these clues since a player brought them."""
    if chart.origin != Origin.OWN:
        return None
    public = Chart.objects.published().filter(origin__in=[Origin.SHELF, Origin.DAILY])
    return public.filter(fingerprint=chart.fingerprint).first()
