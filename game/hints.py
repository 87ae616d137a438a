from game.grid import Grid, Step
from game.rules import Entries, Solution

WRONG_ENTRY = "wrong_entry"


def find_hint(grid: Grid, solution: Solution, entries: Entries) -> Step | None:
    """Name a wrong entry, else the simplest forced step. None once the chart is solved."""
    for cell, (entry, right) in enumerate(zip(entries, solution, strict=True)):
        if entry is not None and entry != right:
            groups = tuple(i for i, group in enumerate(grid.rules.groups) if cell in group.cells)
            advice = f"The chart cannot be finished with {entry} here. Erase it and look again."
            return Step(cell, None, WRONG_ENTRY, advice, groups)
    return next(grid.explain(entries), None)
