"""An order's PDF as a download. A worker makes a large one."""

from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import get_language, override
from django.utils.translation import gettext as _

from charts.errands.asking import ask_worker
from charts.models import Chart
from charts.printing.orders import Order, Sheet
from game.errors import ChartError

FEW_CHARTS, FEW_SQUARES = 8, 1000


def deliver(order: Order, file_name: str) -> HttpResponse:
    """Mark the clues as seen first. Raises NotReady or ChartError."""
    pdf = ask_worker(
        print_stored,
        is_quick=len(order.sheets) <= FEW_CHARTS and order.squares <= FEW_SQUARES,
        labels=[(chart.pk, label) for chart, label in order.sheets],
        language=get_language(),
        title=order.title,
        paper=order.paper,
        per_page=order.per_page,
        with_solutions=order.with_solutions,
    )
    disposition = content_disposition_header(True, f"{file_name}.pdf")
    headers = {"Content-Disposition": disposition, "Cache-Control": "no-store"}
    return HttpResponse(pdf, content_type="application/pdf", headers=headers)


def print_stored(labels: list[tuple[int, str]], language: str, **choices: Any) -> bytes:
    """The PDF of the charts with these ids."""
    # The fonts and ReportLab would cost every process memory and a slower start.
    from charts.printing.pdf import make_pdf

    charts = Chart.objects.in_bulk([pk for pk, _ in labels])
    with override(language):
        if len(charts) < len(labels):
            raise ChartError(_("A curator has just removed one of these charts. Try again."))
        sheets = [Sheet(charts[pk], label) for pk, label in labels]
        return make_pdf(Order(sheets=sheets, **choices))
