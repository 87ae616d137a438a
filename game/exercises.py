"""Part-filled charts on which to practise one idea."""

from collections.abc import Iterator
from typing import NamedTuple

from game.grid import Grid
from game.rules import Entries
from game.steps import Step


class Exercise(NamedTuple):
    grid: Grid
    entries: Entries

    @property
    def step(self) -> Step:
        """The simplest that there is."""
        return next(self.grid.explain(self.entries))

    def solve(self) -> Entries:
        """By the explainer, which waits for no compiler."""
        found = {step.cell: step.value for step in self.grid.explain(self.entries)}
        return [found.get(cell, entry) for cell, entry in enumerate(self.entries)]


def find_exercises(grid: Grid, idea: str) -> Iterator[Exercise]:
    """The moments of a chart's solve at which `idea` is the simplest step."""
    entries: list[int | None] = [None] * grid.rules.cell_count
    for step in grid.explain(tuple(entries)):
        if step.idea == idea:
            yield Exercise(grid, tuple(entries))
        entries[step.cell] = step.value
