"""Record holders: most records first, then whoever claimed their latest record earlier.

Only published shelf and daily charts count, since anyone can make free charts without end.
"""

from dataclasses import dataclass

from django.db.models import Count, Max, OuterRef, Subquery

from charts.models import Chart, ChartQuerySet, Origin
from leaderboard.models import FastestTime
from leaderboard.ranking import PAGE_SIZE
from leaderboard.standing.names import names_of
from summandum_site.accounts.models import Player


@dataclass(frozen=True, slots=True)
class HolderRow:
    rank: int
    name: str
    records: int


def public_charts() -> ChartQuerySet:
    """The charts that the site lists for everyone."""
    return Chart.objects.published().filter(origin__in=[Origin.SHELF, Origin.DAILY])


class RecordBoard:
    def __init__(self) -> None:
        # A subquery, so that no planner thinks of reading every time to find a few thousand.
        holder = FastestTime.objects.filter(pk=OuterRef("board__record")).values("player")
        records = public_charts().filter(board__record__isnull=False)
        self.holders: list[tuple[int, int]] = list(
            records.values(holder=Subquery(holder))
            .annotate(records=Count("*"), latest=Max("board__record"))
            .order_by("-records", "latest")
            .values_list("holder", "records")
        )

    def count(self) -> int:
        return len(self.holders)

    def page(self, number: int) -> list[HolderRow]:
        start = (number - 1) * PAGE_SIZE
        holders = self.holders[start : start + PAGE_SIZE]
        names = names_of([player_id for player_id, _ in holders])
        return [
            HolderRow(rank, names[player_id], records)
            for rank, (player_id, records) in enumerate(holders, start + 1)
            if player_id in names
        ]

    def row_of(self, player: Player | None) -> HolderRow | None:
        if player and player.name:
            for rank, (player_id, records) in enumerate(self.holders, 1):
                if player_id == player.pk:
                    return HolderRow(rank, player.name, records)
        return None
