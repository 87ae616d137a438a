import re
import secrets
from collections import defaultdict
from typing import NamedTuple, Self

from django.utils.translation import gettext, gettext_lazy

from charts.editor import verdict
from charts.editor.open_cells import Openness
from charts.editor.sketch import Sketch
from charts.editor.verdict import Mark, Verdict
from game.errors import ChartError
from game.grid import Search
from game.kakuro.digits import ALL_DIGITS, mask_of
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import LARGEST_SIDE, Pattern, Run
from game.kakuro.tokens import BLOCK, WHITE, read_tokens, write_tokens

TRIAL_BUDGET = 400_000


class Square(NamedTuple):
    is_block: bool
    down: str
    across: str

    @classmethod
    def of(cls, token: str) -> Self:
        down, slash, across = token.removeprefix(WHITE).partition(BLOCK)
        return cls(bool(slash), down, across)


def _search(grid: KakuroGrid) -> Search:
    """A half-clued chart gets less patience, since its curator is still typing."""
    from game.kakuro.solver import BUDGET, search

    return search(grid.pattern, grid.clues, BUDGET // 10 if None in grid.clues else BUDGET)


class KakuroSketch(Sketch):
    kind = KakuroGrid.kind
    sides = range(3, LARGEST_SIDE + 1)
    first_side = 7
    has_blocks = True
    instructions = gettext_lazy(
        "Choose a cell to make it a block, or white again. A block that starts a run has a field "
        "for its clue. On a keyboard, the arrows move, Space switches, and Tab goes between clues."
    )
    token_pattern = re.compile(r"\.|[0-9]{0,2}\\[0-9]{0,2}")

    @staticmethod
    def blank_token(row: int, column: int) -> str:
        return WHITE if row and column else BLOCK

    @property
    def is_quick(self) -> bool:
        return not any(map(str.isdigit, self.text))

    @property
    def squares(self) -> list[list[Square]]:
        return [[Square.of(token) for token in row] for row in self.tokens]

    @property
    def _white(self) -> list[list[bool]]:
        return [[token == WHITE for token in row] for row in self.tokens]

    def _clue_of(self, run: Run) -> int | None:
        row, column = run.clue_place
        square = Square.of(self.tokens[row][column])
        typed = square.across if run.across else square.down
        return int(typed) if typed else None

    def _half_clued_grid(self) -> KakuroGrid:
        """A run may still lack its clue. Raises ChartError for any other fault."""
        pattern = Pattern.from_white(self._white)
        pattern.check_playable()
        clues = tuple(map(self._clue_of, pattern.runs))
        # The reader checks the typed sums, once the missing ones have their least value.
        least = (sum(range(1, len(run.cells) + 1)) for run in pattern.runs)
        padded = tuple(
            low if clue is None else clue for clue, low in zip(clues, least, strict=True)
        )
        read_tokens(write_tokens(pattern, padded))
        return KakuroGrid(pattern, clues)

    def examine(self) -> Verdict:
        try:
            grid = self._half_clued_grid()
        except ChartError as error:
            return verdict.fault(error)
        if not any(grid.clues):
            advice = gettext("Draw the blocks. Then type the clues, or have the layout filled.")
            return Verdict("unfinished", gettext("No clues yet"), advice)
        found, places = _search(grid), grid.pattern.places
        if found.count == 2:
            return verdict.many(grid, places, open_white_cells(grid, found))
        if found.count != 1:
            return verdict.unsolved(found.count)
        runs = zip(grid.pattern.runs, grid.clues, strict=True)
        if unclued := [run for run, clue in runs if clue is None]:
            marks = verdict.solution_marks(places, found.solutions[0])
            marks += [Mark(*run.clue_place, "fault") for run in unclued]
            advice = gettext("One solution so far. Each marked run still needs its clue.")
            return Verdict("unfinished", gettext("Clues are missing"), advice, marks)
        return verdict.one(grid, places, found.solutions[0])

    def filled(self) -> Self:
        return type(self)(KakuroGrid.from_layout(self._white, secrets.randbits(64)).tokens)


def open_white_cells(grid: KakuroGrid, found: Search) -> Openness:
    """Two solutions differ in patches that hang together by their runs.

    So only the cells in a run with an open one are tried one by one. One search, with the open
    cells held still, finds any patch that lies apart from them.
    """
    from game.kakuro.solver import search_notes

    openness = Openness(solution := found.solutions[0])
    openness.compare(found.solutions)
    neighbours: dict[int, set[int]] = defaultdict(set)
    for run in grid.pattern.runs:
        for cell in run.cells:
            neighbours[cell].update(run.cells)

    settled: set[int] = set()
    while len(openness.cells | settled) < len(solution) and openness.has_time():
        notes = [ALL_DIGITS] * len(solution)
        near = set().union(*(neighbours[cell] for cell in openness.cells))
        trial = min(near - openness.cells - settled, default=None)
        if trial is None:
            for cell in openness.cells:
                notes[cell] = mask_of(solution[cell])
        else:
            notes[trial] ^= mask_of(solution[trial])
        if not openness.note(search_notes(grid.pattern, grid.clues, notes, TRIAL_BUDGET)[0]):
            if trial is None:
                break
            settled.add(trial)
    return openness


SKETCH = KakuroSketch
