"""Finding any time among millions. Every query follows an index, and none counts its rows."""

from collections.abc import Sequence

from charts.models import Chart, clues_of
from leaderboard.boards import ranking
from leaderboard.models import Board, FastestTime, TimeStatus
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

MOST_PLAYERS = 12


def find_players(typed: str) -> list[Player]:
    """The account of this name, else some of those whose names begin so."""
    return list(
        Player.objects.filter(name_key=name_key(typed))
        or Player.objects.named_from(typed).order_by("name_key")[:MOST_PLAYERS]
    )


def times_by_id(ids: Sequence[int]) -> dict[int, FastestTime]:
    times = FastestTime.objects.select_related("player", "chart")
    return times.defer(*clues_of("chart")).in_bulk(ids)


def find_times(
    player: Player | None, chart: Chart | None, status: str, start: int, stop: int
) -> list[FastestTime]:
    """A chart's times come by status and then by rank; any others, newest first."""
    times = FastestTime.objects.order_by("-pk")
    if status:
        times = times.filter(status=status)
    if player:
        times = times.filter(player=player)
    if chart:
        times = times.filter(chart=chart).order_by("status", *ranking.ORDER)
    if not (player or chart) and status not in {"", TimeStatus.LISTED}:
        # These are rare, so a look at each board's part of the index beats a walk through all.
        ids_only = times.order_by().values("pk")
        on_charts = ids_only.filter(chart__in=Board.objects.values("chart"))
        of_sprints = ids_only.filter(discipline__isnull=False)
        times = FastestTime.objects.filter(pk__in=on_charts.union(of_sprints)).order_by("-pk")
    ids = list(times.values_list("pk", flat=True)[start:stop])
    found = times_by_id(ids)
    return [found[pk] for pk in ids if pk in found]
