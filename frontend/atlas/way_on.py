"""Where the atlas leads a player in each game."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from charts.catalogue import Catalogue, Entry
from charts.games import GAMES
from leaderboard.attempts.progress import Progress
from summandum_site.base.languages import cache_per_language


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


def draw_lead(catalogue: Catalogue, kind: str, way: WayOn, is_newcomer: bool) -> SafeString:
    """The card at the head of a game, whose buttons go those ways."""
    begun, new = (e and (e.slug, catalogue.title_of(e)) for e in (way.begun, way.new))
    return _draw(kind, begun=begun, new=new, knows_game=bool(way.latest), is_newcomer=is_newcomer)


@cache_per_language(1024)
def _draw(kind: str, **context: object) -> SafeString:
    return render_to_string("atlas/lead.html", {"kind": kind, "game": GAMES[kind], **context})
