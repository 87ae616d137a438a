import re

from django.utils.translation import gettext_lazy

from charts.drawing import places_of
from charts.editor import verdict
from charts.editor.open_cells import Openness
from charts.editor.sketch import Clue, Sketch
from charts.editor.verdict import Verdict
from game.errors import ChartError
from game.grid import Search
from game.summandum.cover import Cover
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.solver import find_solutions
from game.summandum.suggestion import suggest_clues

TRIAL_BUDGET = 5_000


class SummandumSketch(Sketch):
    kind = SummandumGrid.kind
    sides = SIZES
    first_side = 5
    margin = 1
    is_square = offers_clues = True
    instructions = gettext_lazy(
        "Choose a crossing and type its sum. On a keyboard, the arrows move and Backspace erases."
    )
    token_pattern = re.compile(r"\.|[0-9]{1,2}")

    @staticmethod
    def blank_token(row: int, column: int) -> str:
        return NO_CLUE

    @property
    def is_quick(self) -> bool:
        return self.rows <= 8

    def examine(self) -> Verdict:
        try:
            grid = SummandumGrid.from_tokens(self.tokens)
        except ChartError as error:
            return verdict.fault(error, margin=self.margin)
        found, places = grid.search(), places_of(grid)
        if found.count == 1:
            return verdict.one(grid, places, found.solutions[0])
        if found.count != 2:
            return verdict.unsolved(found.count)
        return verdict.many(grid, places, open_headers(grid, found))

    def offer(self) -> list[Clue]:
        return [Clue(*clue) for clue in suggest_clues(SummandumGrid.from_tokens(self.tokens))]


def open_headers(grid: SummandumGrid, found: Search) -> Openness:
    """Forbid each header its number in turn, and see whether a solution is left."""
    openness = Openness(found.solutions[0])
    openness.compare(found.solutions)
    cover = Cover(grid.size, grid.clues)
    every_placing = cover.everything
    for cell, number in enumerate(openness.solution):
        placing = cover.find_placing(cell, number)
        if placing is None or cell in openness.cells or not openness.has_time():
            continue
        if cover.twins(placing) != 1 << placing:
            # Another chain can trade places with this one, which the search takes for granted.
            openness.cells.update(cover.values(placing))
        else:
            cover.everything = every_placing & ~(1 << placing)
            others, within_budget = find_solutions(cover, 1, TRIAL_BUDGET)
            openness.note(Search(tuple(others), within_budget))
    return openness


SKETCH = SummandumSketch
