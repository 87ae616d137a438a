"""What the editor says of a sketch, and marks on its board."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from charts.drawing import Place
from charts.editor.open_cells import Openness
from game.errors import ChartError
from game.grid import Grid
from game.rules import Solution

PLACE = re.compile(r"Row (\d+), column (\d+):")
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


def fault(error: ChartError, *, margin: int = 0) -> Verdict:
    place = PLACE.match(str(error))
    marks = [Mark(int(place[1]) - 1 + margin, int(place[2]) - 1 + margin, "fault")] if place else []
    return Verdict("fault", "Not a chart yet", str(error), marks)


def unsolved(count: int | None) -> Verdict:
    if count == 0:
        return Verdict(
            "none", "No solution", "The clues contradict each other. Undo, or change one."
        )
    return Verdict("undecided", "Undecided", "The search for solutions ran out of its budget.")


def solution_marks(places: Sequence[Place], solution: Solution) -> list[Mark]:
    return [Mark(*place, "settled", str(n)) for place, n in zip(places, solution, strict=True)]


def one(grid: Grid, places: Sequence[Place], solution: Solution) -> Verdict:
    grade = grid.grade()
    advice = f"It is graded {grade}." if grade else "It has no grade, since it needs a trial."
    return Verdict("one", "One solution", advice, solution_marks(places, solution))


def many(grid: Grid, places: Sequence[Place], openness: Openness) -> Verdict:
    cells = sorted(openness.cells)
    marks = [Mark(*places[cell], "open", "?") for cell in cells]
    advice = f"{len(cells)} of the {len(places)} cells are still open"
    if len(cells) <= MOST_NAMED:
        advice += f": {'; '.join(map(grid.name_cell, cells))}"
    if not openness.is_complete:
        return Verdict("many", "Many solutions", f"At least {advice}.", marks)
    every = solution_marks(places, openness.solution)
    settled = [mark for cell, mark in enumerate(every) if cell not in openness.cells]
    return Verdict("many", "Many solutions", f"{advice}.", [*marks, *settled])
