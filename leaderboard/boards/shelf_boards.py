"""A shelf's board: most charts claimed, then least total time, then the older account."""

from dataclasses import dataclass
from functools import lru_cache

from django.db.models import Q, QuerySet

from charts.models import Shelf
from leaderboard.boards.models import ShelfTally
from leaderboard.boards.revisions import shelf_revision
from summandum_site.accounts.models import Player
from summandum_site.base.paging import rows_on

ORDER = ("-charts", "total_ms", "player_id")


@dataclass(frozen=True, slots=True)
class ShelfRow:
    rank: int
    name: str
    private: bool
    charts: int
    total_ms: int


@lru_cache(maxsize=256)
def _count_players(shelf_id: int, revision: str) -> int:
    return ShelfTally.objects.filter(shelf=shelf_id).count()


class ShelfBoard:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.tallies: QuerySet[ShelfTally] = ShelfTally.objects.filter(shelf=shelf).order_by(*ORDER)

    def count(self) -> int:
        return _count_players(self.shelf.pk, shelf_revision(self.shelf.slug))

    def page(self, number: int) -> list[ShelfRow]:
        span = rows_on(number)
        # Skipping is done in the index alone, and only the page's rows are joined to their names.
        players = list(self.tallies.values_list("player_id", "charts", "total_ms")[span])
        named = Player.objects.filter(pk__in=[player_id for player_id, _, _ in players])
        facts = named.values_list("pk", "name", "is_private")
        names = {pk: (str(name), is_private) for pk, name, is_private in facts}
        return [
            ShelfRow(rank, *names[player_id], charts, total_ms)
            for rank, (player_id, charts, total_ms) in enumerate(players, span.start + 1)
            if player_id in names
        ]

    def row_of(self, player: Player | None) -> ShelfRow | None:
        if not (player and player.name and (own := self.tallies.filter(player=player).first())):
            return None
        # Two ranges of the index. One condition with an OR would read the whole shelf.
        with_more = self.tallies.filter(charts__gt=own.charts)
        no_slower = self.tallies.filter(charts=own.charts, total_ms__lte=own.total_ms)
        wins_tie = no_slower.filter(Q(total_ms__lt=own.total_ms) | Q(player_id__lt=player.pk))
        rank = with_more.count() + wins_tie.count() + 1
        return ShelfRow(rank, player.name, player.is_private, own.charts, own.total_ms)
