"""Record holders: most records first, then whoever claimed their latest record earlier.

Only published shelf and daily charts count, since anyone can make free charts without end.
"""

from dataclasses import dataclass

from django.db.models import Count, Max, QuerySet

from charts.models import Chart, ChartQuerySet, Origin
from leaderboard.boards.names import names_of
from summandum_site.accounts.models import Player
from summandum_site.base.paging import rows_on


@dataclass(frozen=True, slots=True)
class HolderRow:
    rank: int
    name: str
    private: bool
    records: int


def public_charts() -> ChartQuerySet:
    """The charts that the site lists for everyone."""
    return Chart.objects.published().filter(origin__in=[Origin.SHELF, Origin.DAILY])


def _holders() -> QuerySet[Chart, tuple[int, int]]:
    """Each holder's id and number of records, in order."""
    by_holder = public_charts().filter(held__isnull=False).values_list("held__player")
    counted = by_holder.annotate(records=Count("*"), latest=Max("held__time_id"))
    return counted.order_by("-records", "latest").values_list("held__player", "records")


class RecordBoard:
    def __init__(self) -> None:
        self.holders = list(_holders())

    def count(self) -> int:
        return len(self.holders)

    def page(self, number: int) -> list[HolderRow]:
        span = rows_on(number)
        holders = self.holders[span]
        names = names_of([player_id for player_id, _ in holders])
        return [
            HolderRow(rank, *names[player_id], records)
            for rank, (player_id, records) in enumerate(holders, span.start + 1)
            if player_id in names
        ]

    def row_of(self, player: Player | None) -> HolderRow | None:
        if player and player.name:
            for rank, (player_id, records) in enumerate(self.holders, 1):
                if player_id == player.pk:
                    return HolderRow(rank, player.name, player.is_private, records)
        return None
