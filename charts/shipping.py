"""The charts that come with the site.

Each grid in a game's `shipped/` stands under its grade and its solution. Tests prove both, so that
a first start needs no solver.
"""

from collections.abc import Iterator
from importlib.resources import files

from django.db import transaction

from charts.desk.arranging import create_shelf
from charts.games import GAMES
from charts.making import build_chart
from charts.models import Chart, Origin, Shipment, Status
from charts.revision import touch_atlas
from charts.shipped_shelves import shipped_shelves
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
    for shelf in shipped_shelves():
        _add_shelf(*shelf)
    for kind in GAMES:
        if _is_first_time(f"starters/{kind}"):
            starters = list(read_shipped("starters", kind))
            for chart in starters:
                chart.origin = Origin.STARTER
            Chart.objects.bulk_create(starters)


def _is_first_time(name: str) -> bool:
    return Shipment.objects.get_or_create(name=name)[1]


def _add_shelf(kind: str, name: str, title: str, description: str) -> None:
    """At the end of the atlas, and under another slug if a curator's shelf has this one."""
    if not _is_first_time(name):
        return
    shelf = create_shelf(kind=kind, title=title, slug=name, description=description)
    shelf.status = Status.PUBLISHED
    shelf.save()
    charts = list(read_shipped(name, kind))
    for number, chart in enumerate(charts, 1):
        chart.slug = f"{shelf.slug}-{number:02}"
        chart.shelf, chart.position, chart.status = shelf, number, Status.PUBLISHED
    # A curator may have put one of them on a shelf already.
    Chart.objects.bulk_create(charts, ignore_conflicts=True)
    touch_atlas()
