from game.grid import Grid
from game.rules import Entries, Solution
from game.steps import Step, WrongEntry

WRONG_ENTRY = "wrong_entry"


def find_hint(grid: Grid, solution: Solution, entries: Entries) -> Step | None:
    """Name a wrong entry, else the simplest forced step. None once the chart is solved."""
    for cell, (entry, right) in enumerate(zip(entries, solution, strict=True)):
        if entry is not None and entry != right:
            groups = tuple(i for i, group in enumerate(grid.rules.groups) if cell in group.cells)
            return Step(cell, None, WRONG_ENTRY, (WrongEntry(entry, groups=groups),))
    return next(grid.explain(entries), None)
