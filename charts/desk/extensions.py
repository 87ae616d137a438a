"""How other apps add to the desk: append to these lists when the admin loads."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from django.http import HttpRequest

from charts.models import Chart


@dataclass(frozen=True, slots=True)
class Tile:
    """A task on the desk's first page. `count` is how much of it is waiting."""

    title: str
    text: str
    url: str
    count: int = 0


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str


@dataclass(frozen=True, slots=True)
class Figure:
    label: str
    value: str


tiles: list[Callable[[HttpRequest], Tile | None]] = []
"""Each gives a tile, or None to a curator who lacks the right."""

chart_links: list[Callable[[HttpRequest, Chart], Link | None]] = []
"""Each gives a link for a chart's own page, or None."""

chart_figures: list[Callable[[Sequence[Chart]], Mapping[int, Sequence[Figure]]]] = []
"""Each is handed a whole page of charts, without clues, and answers by primary key."""


def figures_of(charts: Sequence[Chart]) -> dict[int, list[Figure]]:
    answers = [read(charts) for read in chart_figures]
    return {
        chart.pk: [figure for answer in answers for figure in answer.get(chart.pk, ())]
        for chart in charts
    }
