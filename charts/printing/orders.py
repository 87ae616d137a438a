"""What to print, and how."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from charts.models import Chart


class Sheet(NamedTuple):
    """A chart, and what its caption says after the title."""

    chart: Chart
    label: str


@dataclass(frozen=True, slots=True)
class Order:
    title: str
    sheets: Sequence[Sheet]
    paper: str
    per_page: int
    with_solutions: bool = False

    @property
    def charts(self) -> list[Chart]:
        return [sheet.chart for sheet in self.sheets]

    @property
    def squares(self) -> int:
        return sum(chart.rows * chart.columns for chart in self.charts)


def number_sheets(charts: Sequence[Chart]) -> list[Sheet]:
    label = _("Chart %(number)s")
    return [Sheet(chart, label % {"number": number}) for number, chart in enumerate(charts, 1)]
