"""The boards that sum up many charts. Only a sprint's is published; sweeps find the others."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass

from charts.games import DISCIPLINES
from charts.models import Shelf
from leaderboard.boards.records import RecordBoard, current_holders
from leaderboard.boards.revisions import shelf_revision, sprint_revision
from leaderboard.boards.shelf_boards import ShelfBoard
from leaderboard.boards.sprint_boards import Period, ResultBoard
from leaderboard.live.feeds import Message, VersionedFeed


@dataclass(frozen=True)
class SummaryFeed(VersionedFeed):
    """A board's first page. A bare count says that something further down may have changed."""

    def changes(self, old: Message, new: Message) -> Message:
        return {"count": new["count"]} if new["results"] == old["results"] else new


def _describe(board: RecordBoard | ShelfBoard | ResultBoard) -> Message:
    return {"count": board.count(), "results": [asdict(row) for row in board.page(1)]}


@dataclass(frozen=True)
class ShelfFeed(SummaryFeed):
    """The board of the shelf whose slug is the key."""

    kind = "shelf"

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        slugs = Shelf.objects.published().filter(slug__in=keys).values_list("slug", flat=True)
        return {slug: shelf_revision(slug) for slug in slugs}

    def read(self) -> Message:
        return _describe(ShelfBoard(Shelf.objects.get(slug=self.key)))


@dataclass(frozen=True)
class RecordsFeed(SummaryFeed):
    kind = "records"

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        return dict.fromkeys(keys, current_holders().digest)

    def read(self) -> Message:
        return _describe(RecordBoard())


@dataclass(frozen=True)
class SprintFeed(SummaryFeed):
    """A board of the discipline that is the key."""

    kind = "sprint"
    period: str = Period.ALL_TIME

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        return {key: sprint_revision(key) for key in keys if key in DISCIPLINES}

    def read(self) -> Message:
        return _describe(ResultBoard(self.key, Period(self.period)))
