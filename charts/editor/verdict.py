"""What the editor says of a sketch, and marks on its board."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from charts.drawing import Place
from charts.editor.open_cells import Openness
from game.errors import CellError, ChartError
from game.grid import Grade, Grid
from game.rules import Solution

MOST_NAMED = 4


class Mark(NamedTuple):
    """Drawn over a square of the board."""

    row: int
    column: int
    style: Literal["settled", "open", "fault", "offered"]
    text: str = ""


@dataclass(frozen=True, slots=True)
class Verdict:
    state: Literal["unfinished", "fault", "none", "one", "many", "undecided"]
    title: str
    advice: str = ""
    marks: Sequence[Mark] = ()
    # In English, so only the desk shows them.
    open_cells: Sequence[str] = ()


def fault(error: ChartError, *, margin: int = 0) -> Verdict:
    places = [error.place] if isinstance(error, CellError) else []
    marks = [Mark(row + margin, column + margin, "fault") for row, column in places]
    return Verdict("fault", _("Not a chart yet"), str(error), marks)


def unsolved(count: int | None) -> Verdict:
    if count == 0:
        return Verdict(
            "none", _("No solution"), _("The clues contradict each other. Undo, or change one.")
        )
    return Verdict(
        "undecided", _("Undecided"), _("The search for solutions ran out of its budget.")
    )


def solution_marks(places: Sequence[Place], solution: Solution) -> list[Mark]:
    return [Mark(*place, "settled", str(n)) for place, n in zip(places, solution, strict=True)]


def one(grid: Grid, places: Sequence[Place], solution: Solution) -> Verdict:
    advice = {
        Grade.EASY: _("It is graded easy."),
        Grade.MEDIUM: _("It is graded medium."),
        Grade.HARD: _("It is graded hard."),
        Grade.EXPERT: _("It is graded expert."),
        None: _("It has no grade, since it needs a trial."),
    }[grid.grade()]
    return Verdict("one", _("One solution"), advice, solution_marks(places, solution))


def many(grid: Grid, places: Sequence[Place], openness: Openness) -> Verdict:
    cells = sorted(openness.cells)
    marks = [Mark(*places[cell], "open", "?") for cell in cells]
    if openness.is_complete:
        advice = ngettext(
            "%(count)s of the %(total)s cells is still open.",
            "%(count)s of the %(total)s cells are still open.",
            len(cells),
        )
        every = solution_marks(places, openness.solution)
        marks += [mark for cell, mark in enumerate(every) if cell not in openness.cells]
    else:
        advice = ngettext(
            "At least %(count)s of the %(total)s cells is still open.",
            "At least %(count)s of the %(total)s cells are still open.",
            len(cells),
        )
    advice %= {"count": len(cells), "total": len(places)}
    names = list(map(grid.name_cell, cells)) if len(cells) <= MOST_NAMED else []
    return Verdict("many", _("Many solutions"), advice, marks, names)
