"""The booklet: charts under their captions, then their solutions if they are wanted."""

from io import BytesIO
from threading import Lock

from django.utils.translation import get_language
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from charts.drawing import Drawing, Label, draw
from charts.games import GAMES
from charts.printing.lettering import fonts_for, write_line
from charts.printing.orders import Order, Sheet
from charts.printing.pages import CAPTION, MARGIN, Size, Slot, lay_out
from charts.printing.painting import paint

PAPERS = {"a4": A4, "letter": LETTER}
LEAST_CELL_TO_WRITE_IN = 4.6 * mm
# In points.
LEAST_TYPE, LEAST_TYPE_IN_SOLUTIONS = 7, 6
SOLUTIONS_A_PAGE = (2, 4, 6)
QUIET_GREY = 0.3


# ReportLab's fonts are shared by the process, and change while a document is made.
_PRESS = Lock()


def make_pdf(order: Order) -> bytes:
    captions = (f"{label} {chart.author} {chart.source}" for chart, label in order.sheets)
    with _PRESS, fonts_for(" ".join([order.title, _rules(order), *captions])):
        return _make_pdf(order)


def _rules(order: Order) -> str:
    return str(GAMES[order.charts[0].kind].printed_rules)


def _make_pdf(order: Order) -> bytes:
    file = BytesIO()
    canvas = Canvas(file, lang=get_language())
    canvas.setTitle(order.title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Summandum")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    _add_pages(canvas, order, solved=False)
    if order.with_solutions:
        _add_pages(canvas, order, solved=True)
    canvas.save()
    return file.getvalue()


def _add_pages(canvas: Canvas, order: Order, *, solved: bool) -> None:
    charts = [sheet.chart for sheet in order.sheets]
    drawings = [draw(chart.grid, chart.solution if solved else None) for chart in charts]
    roomiest = next((n for n in SOLUTIONS_A_PAGE if n >= len(charts)), SOLUTIONS_A_PAGE[-1])
    rules = _rules(order)
    for page in lay_out(
        [(drawing.width, drawing.height) for drawing in drawings],
        paper=PAPERS[order.paper],
        per_page=roomiest if solved else order.per_page,
        least_cell=_least_cell(drawings[0], solved),
    ):
        canvas.setPageSize(page.paper)
        for index, slot in page.slots.items():
            _add_chart(canvas, order.title, order.sheets[index], drawings[index], slot, solved)
        _add_footer(canvas, page.paper, "Solutions" if solved else rules)
        canvas.showPage()


def _least_cell(drawing: Drawing, solved: bool) -> float:
    """The side at which a cell of this game has clues that can be read, and room to write."""
    clue = min((shape.size for shape in drawing.shapes if isinstance(shape, Label)), default=1)
    if solved:
        return LEAST_TYPE_IN_SOLUTIONS / clue
    return max(LEAST_TYPE / clue, LEAST_CELL_TO_WRITE_IN)


def _add_chart(
    canvas: Canvas, title: str, sheet: Sheet, drawing: Drawing, slot: Slot, solved: bool
) -> None:
    cell = slot.cell_for((drawing.width, drawing.height))
    indent = (slot.width - cell * drawing.width) / 2
    left, room = slot.left + indent, slot.width - indent
    note = ["Solution"] if solved else [sheet.chart.author, sheet.chart.source]
    canvas.setFillGray(0)
    drop = 11 if any(note) else CAPTION - 8
    write_line(canvas, [title, sheet.label], x=left, y=slot.top - drop, size=10.5, width=room)
    canvas.setFillGray(QUIET_GREY)
    write_line(canvas, note, x=left, y=slot.top - CAPTION + 8, size=7.5, width=room)
    paint(canvas, drawing, left=left, top=slot.top - CAPTION, cell=cell)


def _add_footer(canvas: Canvas, paper: Size, text: str) -> None:
    y, right = MARGIN - 2 * mm, paper[0] - MARGIN
    canvas.setFillGray(QUIET_GREY)
    write_line(canvas, [text], x=MARGIN, y=y, size=7.5, width=right - MARGIN - 10 * mm)
    canvas.setFont("Helvetica", 7.5)
    canvas.drawRightString(right, y, str(canvas.getPageNumber()))
