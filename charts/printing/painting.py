"""A drawing in black and grey on white. A PDF's fills print whatever the browser's settings."""

from itertools import groupby

from reportlab.pdfgen.canvas import Canvas

from charts.drawing import Drawing, Label, Line, Role, Shape, Square

# Blocks are grey, which spares ink and keeps their small clues crisp. Cells are bare paper.
GREYS = {Role.CROSSING: 0.92, Role.BLOCK: 0.78}
LINE_WIDTHS = {Role.RULE: 0.02, Role.DIAGONAL: 0.02, Role.FRAME: 0.05}
THINNEST_LINE = 0.3

# Helvetica's digits, in ems.
DIGIT_WIDTH, DIGIT_HEIGHT = 0.556, 0.71
FONTS = {Role.CLUE: "Helvetica-Bold", Role.BLOCK_CLUE: "Helvetica-Bold", Role.ENTRY: "Helvetica"}


def paint(canvas: Canvas, drawing: Drawing, *, left: float, top: float, cell: float) -> None:
    """`cell` is a cell's side in points."""
    canvas.saveState()
    canvas.transform(cell, 0, 0, cell, left, top)
    for role, shapes in groupby(drawing.shapes, lambda shape: shape.role):
        if role in GREYS:
            canvas.setFillGray(GREYS[role])
            canvas.addLiteral(f"{' '.join(map(_operators, shapes))} f")
        elif role in LINE_WIDTHS:
            canvas.setLineWidth(max(LINE_WIDTHS[role], THINNEST_LINE / cell))
            canvas.setLineCap(0 if role == Role.DIAGONAL else 2)
            canvas.addLiteral(f"{' '.join(map(_operators, shapes))} S")
        elif role in FONTS:
            labels = [shape for shape in shapes if isinstance(shape, Label)]
            canvas.setFillGray(0)
            canvas.setFont(FONTS[role], labels[0].size)
            canvas.addLiteral(f"BT {' '.join(map(_operators, labels))} ET")
    canvas.restoreState()


def _operators(shape: Shape) -> str:
    """Written directly, since a call of the canvas for each shape is far slower."""
    match shape:
        case Square(x=x, y=y):
            return f"{x} {-y} 1 -1 re"
        case Line(x1=x1, y1=y1, x2=x2, y2=y2):
            return f"{x1} {-y1} m {x2} {-y2} l"
        case Label(x=x, y=y, size=size, text=digits):
            left, base = x - size * DIGIT_WIDTH * len(digits) / 2, y + size * DIGIT_HEIGHT / 2
            return f"1 0 0 1 {left:.3f} {-base:.3f} Tm ({digits}) Tj"
