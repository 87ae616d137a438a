"""The published shelves and their charts, read once for each revision and language."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.http import Http404
from django.utils.translation import gettext as _

from charts.models import Chart, Shelf
from charts.revision import atlas_revision
from charts.shipped_shelves import translate_shipped
from summandum_site.base.languages import cache_per_language


class Entry(NamedTuple):
    """A chart as the atlas knows it: with no clues, and numbered from 1 on its shelf."""

    slug: str
    shelf_id: int
    number: int
    rows: int
    columns: int
    grade: str


class Listing(NamedTuple):
    id: int
    slug: str
    kind: str
    title: str
    description: str
    entries: tuple[Entry, ...]


@dataclass(frozen=True, eq=False)
class Catalogue:
    """Hashed by identity, so it is a cheap key for whatever is cached from it."""

    published: tuple[Listing, ...]
    # Those of them that have a chart out, by id.
    shelves: dict[int, Listing]
    entries: dict[str, Entry]

    def of_kind(self, kind: str) -> list[Listing]:
        return [shelf for shelf in self.shelves.values() if shelf.kind == kind]

    def shelf_or_404(self, slug: str) -> Listing:
        for shelf in self.shelves.values():
            if shelf.slug == slug:
                return shelf
        raise Http404

    def title_of(self, entry: Entry) -> str:
        shelf = self.shelves[entry.shelf_id].title
        return _("%(shelf)s, chart %(number)s") % {"shelf": shelf, "number": entry.number}

    def following(self, entry: Entry) -> list[Entry]:
        """The game's other charts: onward from this one, then round from the start."""
        shelves = self.of_kind(self.shelves[entry.shelf_id].kind)
        entries = [other for shelf in shelves for other in shelf.entries]
        place = entries.index(entry)
        return entries[place + 1 :] + entries[:place]


def current_catalogue() -> Catalogue:
    return _read(atlas_revision())


@cache_per_language(1)
def _read(revision: str) -> Catalogue:
    by_shelf: defaultdict[int, list[Entry]] = defaultdict(list)
    charts = Chart.objects.published().filter(shelf__isnull=False)
    for slug, shelf_id, rows, columns, grade in charts.values_list(
        "slug", "shelf_id", "rows", "columns", "grade"
    ):
        entries = by_shelf[shelf_id]
        entries.append(Entry(slug, shelf_id, len(entries) + 1, rows, columns, grade))
    facts = Shelf.objects.published().values_list("pk", "slug", "kind", "title", "description")
    published = tuple(
        Listing(
            pk, slug, kind, translate_shipped(title), translate_shipped(about), tuple(by_shelf[pk])
        )
        for pk, slug, kind, title, about in facts
    )
    return Catalogue(
        published,
        shelves={shelf.id: shelf for shelf in published if shelf.entries},
        entries={entry.slug: entry for shelf in published for entry in shelf.entries},
    )
