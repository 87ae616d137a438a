"""The charts that come with the site.

Each grid in a game's `shipped/` stands under its grade and its solution. Tests prove both, so that
a first start needs no solver.
"""

from collections.abc import Iterator
from importlib.resources import files

from django.db import transaction

from charts.games import GAMES
from charts.making import build_chart
from charts.models import Chart, Origin, Shelf, Shipment, Status
from charts.revision import touch_atlas
from game.grid import Grade
from game.kinds import load_grid


def read_shipped(name: str, kind: str) -> Iterator[Chart]:
    file = files(f"charts.games.{kind}") / "shipped" / f"{name}.txt"
    for block in file.read_text().split("\n\n"):
        lines = block.strip().splitlines()
        comments = [line.split() for line in lines if line.startswith("# ")]
        if text := "\n".join(line for line in lines if not line.startswith("# ")):
            (_, grade), (_, _, *solution) = comments[-2:]
            yield build_chart(load_grid(kind, text), tuple(map(int, solution)), Grade(grade))


@transaction.atomic
def add_shipped_charts() -> None:
    shelves = [(kind, *shelf) for kind, game in GAMES.items() for shelf in game.shelves.items()]
    for position, (kind, size, description) in enumerate(shelves, 1):
        if _is_first_time(f"{kind}-{size}"):
            _add_shelf(kind, size, description, position)
    for kind in GAMES:
        if _is_first_time(f"starters/{kind}"):
            starters = list(read_shipped("starters", kind))
            for chart in starters:
                chart.origin = Origin.STARTER
            Chart.objects.bulk_create(starters)


def _is_first_time(name: str) -> bool:
    return Shipment.objects.get_or_create(name=name)[1]


def _add_shelf(kind: str, size: int, description: str, position: int) -> None:
    slug = f"{kind}-{size}"
    shelf, is_new = Shelf.objects.get_or_create(
        slug=slug,
        defaults={
            "title": f"{GAMES[kind].title} {size}×{size}",
            "kind": kind,
            "description": description,
            "position": position,
            "status": Status.PUBLISHED,
        },
    )
    if not is_new:
        return
    charts = list(read_shipped(slug, kind))
    for number, chart in enumerate(charts, 1):
        chart.slug = f"{slug}-{number:02}"
        chart.shelf, chart.position, chart.status = shelf, number, Status.PUBLISHED
    # A curator may have put one of them on a shelf already.
    Chart.objects.bulk_create(charts, ignore_conflicts=True)
    touch_atlas()
