"""What to print and how: the form that players and curators fill in, and the answer to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django import forms
from django.http import HttpResponse
from django.utils.http import content_disposition_header

from charts.models import Chart

MOST_CHARTS = 500
MOST_SQUARES = 150_000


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

    def answer(self, file_name: str) -> HttpResponse:
        """Send `clues_shown` first."""
        # The fonts and ReportLab would cost every web process memory and a slower start.
        from charts.printing.pdf import make_pdf

        disposition = content_disposition_header(True, f"{file_name}.pdf")
        headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
        return HttpResponse(make_pdf(self), content_type="application/pdf", headers=headers)


class OrderForm(forms.Form):
    """`sheets` is all that there is to choose from. Their charts may lack their clues."""

    paper = forms.ChoiceField(
        choices=[("a4", "A4"), ("letter", "Letter")], initial="a4", widget=forms.RadioSelect
    )
    per_page = forms.TypedChoiceField(
        label="Charts a page",
        choices=[(count, count) for count in (1, 2, 4, 6)],
        coerce=int,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, title: str, sheets: Sequence[Sheet], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""
        self.title, self.sheets = title, sheets
        count = len(sheets)
        self.initial = {"per_page": 1 if count == 1 else 4, "first": 1}
        if count > 1:
            self.initial["last"] = min(count, MOST_CHARTS)
            for name, label in (("first", "From chart"), ("last", "To chart")):
                self.fields[name] = forms.IntegerField(label=label, min_value=1, max_value=count)

    def _chosen(self) -> Sequence[Sheet]:
        first, last = sorted(self.cleaned_data.get(name, 1) for name in ("first", "last"))
        return self.sheets[first - 1 : last]

    def clean(self) -> None:
        if self.errors:
            return
        charts = [sheet.chart for sheet in self._chosen()]
        if len(charts) > MOST_CHARTS or sum(c.rows * c.columns for c in charts) > MOST_SQUARES:
            raise forms.ValidationError(
                f"A PDF holds {MOST_CHARTS} charts and {MOST_SQUARES:,} squares at most. "
                "Choose fewer charts."
            )

    def order(self) -> Order:
        chosen, choices = self._chosen(), self.cleaned_data
        whole = Chart.objects.in_bulk([sheet.chart.pk for sheet in chosen])
        return Order(
            title=self.title,
            sheets=[Sheet(whole[chart.pk], label) for chart, label in chosen],
            paper=choices["paper"],
            per_page=choices["per_page"],
            with_solutions=choices.get("with_solutions", False),
        )


class CuratorsOrderForm(OrderForm):
    with_solutions = forms.BooleanField(label="Solutions at the back", required=False)


def number_sheets(charts: Sequence[Chart]) -> list[Sheet]:
    return [Sheet(chart, f"Chart {number}") for number, chart in enumerate(charts, 1)]
