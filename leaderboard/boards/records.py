"""Record holders: most records first, then whoever claimed their latest record earlier.

Only published shelf and daily charts count, since anyone can make free charts without end.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from django.db.models import Count, Max

from charts.models import PUBLIC_ORIGINS, Chart
from charts.revision import atlas_revision
from summandum_site.accounts.models import Player
from summandum_site.base.paging import rows_on


@dataclass(frozen=True, slots=True)
class HolderRow:
    rank: int
    name: str
    private: bool
    records: int


class Holders(NamedTuple):
    rows: list[HolderRow]
    by_player: dict[int, HolderRow]
    # The atlas's revision would not do for open pages, which would fetch again every minute.
    digest: int


def current_holders() -> Holders:
    return _read(atlas_revision())


@lru_cache(maxsize=1)
def _read(revision: str) -> Holders:
    """A new record renews the revision, and so does a holder's new name."""
    charts = Chart.objects.published().filter(origin__in=PUBLIC_ORIGINS)
    holder = "held__player", "held__player__name", "held__player__is_private"
    by_holder = charts.filter(held__isnull=False).values_list(*holder)
    counted = by_holder.annotate(records=Count("*")).alias(latest=Max("held__time_id"))
    found = list(counted.order_by("-records", "latest"))
    by_player = {pk: HolderRow(rank, *shown) for rank, (pk, *shown) in enumerate(found, 1)}
    return Holders(list(by_player.values()), by_player, crc32(repr(found).encode()))


class RecordBoard:
    def __init__(self) -> None:
        self.holders = current_holders()

    def count(self) -> int:
        return len(self.holders.rows)

    def page(self, number: int) -> list[HolderRow]:
        return self.holders.rows[rows_on(number)]

    def row_of(self, player: Player | None) -> HolderRow | None:
        return self.holders.by_player.get(player.pk) if player else None
