"""What the desk and its prints call each chart: by the number that players see."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from charts.models import Chart, Status

# In the order in which they reach players.
SERIES = ("Chart", "Scheduled", "Draft", "Retired")


class Number(NamedTuple):
    series: str
    number: int

    def __str__(self) -> str:
        return f"{self.series} {self.number}"


def _series(chart: Chart) -> str:
    if chart.status == Status.PUBLISHED:
        return "Scheduled" if chart.is_scheduled else "Chart"
    return chart.get_status_display()


def number_shelf(charts: Iterable[Chart]) -> dict[Chart, Number]:
    """A shelf's charts, series by series. The atlas counts only those that are out.

    While none is, the next to come out already has the numbers that it will get.
    """
    members: dict[str, list[Chart]] = {series: [] for series in SERIES}
    for chart in charts:
        members[_series(chart)].append(chart)
    foremost = next((series for series in SERIES[:-1] if members[series]), None)
    return {
        chart: Number("Chart" if series == foremost else series, number)
        for series in SERIES
        for number, chart in enumerate(members[series], 1)
    }


def numbers_of(charts: Iterable[Chart]) -> dict[Chart, Number]:
    """For these charts and their neighbours."""
    shelves = defaultdict(list)
    neighbours = Chart.objects.filter(shelf__in={chart.shelf_id for chart in charts})
    for chart in neighbours.only("shelf", "status", "publish_at"):
        shelves[chart.shelf_id].append(chart)
    return {
        chart: number for each in shelves.values() for chart, number in number_shelf(each).items()
    }
