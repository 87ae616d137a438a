"""What a socket can follow of the charts' boards."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass

from charts.models import Chart
from charts.revision import atlas_revision
from leaderboard.boards import ranking
from leaderboard.live.feeds import Feed, Message, VersionedFeed
from summandum_site.base.paging import rows_on


@dataclass(frozen=True)
class BoardFeed(VersionedFeed):
    """A page of the leaderboard of the chart whose slug is the key."""

    kind = "board"
    page: int = 1

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        charts = Chart.objects.released().filter(slug__in=keys)
        return dict(charts.values_list("slug", "board__revision"))

    def read(self) -> Message:
        chart = Chart.objects.without_clues().select_related("board").get(slug=self.key)
        count = chart.board.claims if hasattr(chart, "board") else 0
        has_rows = 0 <= rows_on(self.page).start < count
        return self.describe(chart, ranking.page_of(chart.pk, self.page) if has_rows else [], count)

    def describe(self, chart: Chart, rows: list[ranking.Row], count: int) -> Message:
        has_next = rows_on(self.page).stop < count
        return {"count": count, "has_next": has_next, "results": [asdict(row) for row in rows]}

    def changes(self, old: Message, new: Message) -> Message | None:
        # Most claims on a busy chart land on another page, and change only the count.
        return {field: value for field, value in new.items() if value != old[field]} or None


@dataclass(frozen=True)
class AtlasFeed(Feed):
    """The fastest claim on each published chart of a shelf."""

    kind = "atlas"

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        return dict.fromkeys(keys, atlas_revision())

    def read(self) -> Message:
        claimed = Chart.objects.published().filter(shelf__isnull=False, board__record__isnull=False)
        rows = claimed.values_list("slug", "board__record__player__name", "board__record__time_ms")
        records = {slug: {"name": name, "time_ms": time_ms} for slug, name, time_ms in rows}
        return {"whole": True, "records": records}

    def changes(self, old: Message, new: Message) -> Message | None:
        before, after = old["records"], new["records"]
        changed = {
            slug: after.get(slug) for slug in before | after if before.get(slug) != after.get(slug)
        }
        return {"whole": False, "records": changed} if changed else None
