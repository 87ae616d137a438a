import re
from collections.abc import Sequence
from typing import Self

from charts.editor import verdict
from charts.editor.open_cells import open_headers
from charts.editor.sketch import Sketch
from charts.editor.verdict import Verdict
from game.errors import ChartError
from game.summandum.clues import Clue
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.suggestion import suggest_clues


class SummandumSketch(Sketch):
    kind = SummandumGrid.kind
    sides = SIZES
    first_side = 5
    margin = 1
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
        found = grid.search()
        lines = range(1, grid.size + 1)
        places = [(0, line) for line in lines] + [(line, 0) for line in lines]
        if found.count == 1:
            return verdict.one(grid, places, found.solutions[0])
        if found.count != 2:
            return verdict.unsolved(found.count)
        return verdict.many(grid, places, open_headers(grid, found))

    def offer(self) -> list[Clue]:
        """Clues that would leave one solution. Raises ChartError while this is no chart."""
        return suggest_clues(SummandumGrid.from_tokens(self.tokens))

    def with_clues(self, clues: Sequence[Clue]) -> Self:
        rows = [list(row) for row in self.tokens]
        for row, column, total in clues:
            rows[row][column] = str(total)
        return type(self)(tuple(map(tuple, rows)))
