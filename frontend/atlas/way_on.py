"""Where the atlas leads a player in each game."""

from typing import NamedTuple

from charts.catalogue import Catalogue, Entry
from leaderboard.attempts.progress import Progress


class WayOn(NamedTuple):
    latest: Entry | None = None
    begun: Entry | None = None
    new: Entry | None = None

    @property
    def shelf_id(self) -> int | None:
        """The shelf that is in use."""
        entry = self.begun or self.new or self.latest
        return entry.shelf_id if entry else None


def find_way_on(catalogue: Catalogue, kind: str, progress: dict[str, Progress]) -> WayOn:
    """The chart opened last, the last that is unfinished, and the next new one after the first."""
    shelves = catalogue.of_kind(kind)
    ids = {shelf.id for shelf in shelves}
    opened = [e for slug in reversed(progress) if (e := catalogue.entries[slug]).shelf_id in ids]
    if not opened:
        return WayOn(new=shelves[0].entries[0] if shelves else None)
    begun = (entry for entry in opened if not progress[entry.slug].is_solved)
    new = (entry for entry in catalogue.following(opened[0]) if entry.slug not in progress)
    return WayOn(opened[0], next(begun, None), next(new, None))
