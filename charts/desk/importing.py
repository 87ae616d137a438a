"""From files to verdicts to charts on a shelf: the one import, for the admin and the command."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC
from pathlib import PurePath
from typing import NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.utils.text import Truncator

from charts.desk import arranging
from charts.desk.models import Candidate
from charts.facts import NotOneSolutionError, facts_of, fingerprint, only_solution
from charts.making import random_slug
from charts.models import Chart, Origin, Shelf, Status
from game.errors import ChartError
from game.formats.limits import MAX_CHARTS
from game.formats.reading import Reading, read_charts
from game.formats.shelf_file import read_shelf_file
from game.grid import Grid
from game.kinds import write_grid

OVERTAKEN = "Nothing was imported: some of these charts reached a shelf since they were checked."


class File(NamedTuple):
    name: str
    data: bytes


def read_files(files: Iterable[File], *, author: str = "", source: str = "") -> list[Reading]:
    """`author` and `source` go to the charts that have none. A ChartError names each bad file."""
    readings: list[Reading] = []
    faults = []
    for name, data in files:
        try:
            found = read_charts(data)
        except ChartError as error:
            faults.append(f"{name}: {error}" if name else str(error))
            continue
        readings += (
            replace(
                reading,
                place=f"{name}, {reading.place}" if name else reading.place,
                author=reading.author or author,
                source=reading.source or source,
            )
            for reading in found
        )
        if len(readings) > MAX_CHARTS:
            raise ChartError(f"These files are over the limit of {MAX_CHARTS:,} charts together.")
    if faults:
        raise ChartError("\n".join(faults))
    return readings


def first_kind(readings: Iterable[Reading]) -> str:
    """The game of a new shelf for these charts, or nothing if none could be read."""
    return next((each.grid.kind for each in readings if each.grid), "")


def describe_shelf(file: File) -> dict[str, str]:
    """What a file says of a new shelf for it: a shelf file all, any other just its name."""
    described = {"title": PurePath(file.name).stem}
    with suppress(ChartError):
        shelf = read_shelf_file(file.data)
        described = {"title": shelf.title or described["title"], "description": shelf.description}
        if is_valid(Shelf, "slug", shelf.slug):
            described["slug"] = shelf.slug
    return {
        name: Truncator(text).chars(getattr(Shelf, name).field.max_length)
        for name, text in described.items()
        if text.strip()
    }


def describe_new_shelf(file: File, typed_title: str = "") -> dict[str, str]:
    """The shelf that an import at the desk makes. Another title gives it another slug too."""
    described = {"title": "New shelf"} | describe_shelf(file)
    if typed_title in ("", described["title"]):
        return described
    return described | {"title": typed_title, "slug": ""}


def is_valid(model: type[Model], field: str, value: str) -> bool:
    try:
        getattr(model, field).field.clean(value, None)
    except ValidationError:
        return False
    return True


def judge(
    readings: Iterable[Reading], *, kind: str, earlier: Iterable[Candidate] = ()
) -> Iterator[Candidate]:
    """A verdict for each reading, on a shelf of `kind`. `earlier` are those of the same import."""
    places = {each.fields["fingerprint"]: each.place for each in earlier if not each.refusal}
    for reading in readings:
        candidate = Candidate(place=reading.place, refusal=reading.error or "")
        if grid := reading.grid:
            candidate.fields = {"kind": grid.kind, "text": write_grid(grid)}
            try:
                arranging.check_game(grid.kind, shelf_kind=kind)
                candidate.fields = _prove(grid, places) | _credit(reading) | _publication(reading)
                places[candidate.fields["fingerprint"]] = reading.place
            except NotOneSolutionError as error:
                candidate.refusal = str(error)
                if error.search.count == 2:
                    candidate.two_solutions = [list(each) for each in error.search.solutions]
                    candidate.refusal += _name_difference(grid, candidate.differing_cells)
            except ChartError as error:
                candidate.refusal = str(error)
        yield candidate


def _prove(grid: Grid, places: Mapping[str, str]) -> dict[str, object]:
    solution, key = only_solution(grid), fingerprint(grid)
    if key in places:
        raise ChartError(f"It is the same chart as {places[key]}.")
    if refusal := find_shelved([key]).get(key):
        raise ChartError(refusal)
    return facts_of(grid, solution, grid.grade())


def _credit(reading: Reading) -> dict[str, str]:
    credit = {"author": reading.author, "source": reading.source}
    for name, text in credit.items():
        if not is_valid(Chart, name, text):
            limit = getattr(Chart, name).field.max_length
            raise ChartError(f"Its {name} is over the limit of {limit} characters.")
    return credit | ({"slug": reading.slug} if is_valid(Chart, "slug", reading.slug) else {})


def _publication(reading: Reading) -> dict[str, str]:
    fields = {"status": reading.status} if reading.status else {}
    try:
        if date := forms.DateTimeField(required=False).clean(reading.publish_at):
            fields["publish_at"] = date.astimezone(UTC).isoformat()
    except (ValidationError, OverflowError):
        raise ChartError('Its "publish_at" is not a time such as 2030-01-31T18:00Z.') from None
    return fields


def _name_difference(grid: Grid, cells: Sequence[int]) -> str:
    return f" Two of them differ in {len(cells)} cells, first at {grid.name_cell(cells[0])}."


def find_shelved(fingerprints: Iterable[str], *, but_for: int | None = None) -> dict[str, str]:
    """A refusal for each of these fingerprints that is on a shelf, but for one chart's own."""
    shelved = Chart.objects.filter(origin=Origin.SHELF, fingerprint__in=fingerprints).order_by()
    shelved = shelved.exclude(pk=but_for) if but_for else shelved
    return {
        key: f"It is already on a shelf: “{title}”, as {slug}."
        for key, title, slug in shelved.values_list("fingerprint", "shelf__title", "slug")
    }


def good_charts(
    candidates: Iterable[Candidate], *, onto_new_shelf: bool, publish: bool = False
) -> list[Chart]:
    """Unsaved. Each keeps the slug that it came with, unless that is taken.

    It keeps its status too, but nothing comes out unasked: only a new shelf, which is a draft
    itself, takes published charts as they are.
    """
    default = Status.PUBLISHED if publish else Status.DRAFT
    charts = [Chart(**{"status": default} | each.fields) for each in candidates if not each.refusal]
    for chart in charts:
        if chart.status == Status.PUBLISHED and not onto_new_shelf:
            chart.status = default
    wanted = {chart.slug for chart in charts if chart.slug}
    free = wanted - set(Chart.objects.filter(slug__in=wanted).values_list("slug", flat=True))
    for chart in charts:
        if chart.slug in free:
            free.remove(chart.slug)
        else:
            chart.slug = random_slug()
    return charts
