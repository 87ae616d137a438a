"""Which cells differ between a chart's many solutions. Two solutions show only some of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from time import thread_time

from game.grid import Search
from game.kakuro.digits import ALL_DIGITS, mask_of
from game.kakuro.grid import KakuroGrid
from game.rules import Solution
from game.summandum.cover import Cover
from game.summandum.grid import SummandumGrid
from game.summandum.solver import find_solutions

# A curator is typing, so past these the answer is "at least these cells".
SECONDS = 0.4
SUMMANDUM_BUDGET = 5_000
KAKURO_BUDGET = 400_000


@dataclass(slots=True)
class Openness:
    solution: Solution
    cells: set[int] = field(default_factory=set)
    is_complete: bool = True
    _deadline: float = field(default_factory=lambda: thread_time() + SECONDS)

    def compare(self, others: Iterable[Solution]) -> None:
        for other in others:
            pairs = enumerate(zip(self.solution, other, strict=True))
            self.cells.update(cell for cell, (one, another) in pairs if one != another)

    def note(self, search: Search) -> bool:
        """Take in a search for other solutions. True if it opened more cells."""
        known = len(self.cells)
        self.compare(search.solutions)
        has_grown = len(self.cells) > known
        self.is_complete &= has_grown or search.within_budget
        return has_grown

    def has_time(self) -> bool:
        has_time = thread_time() < self._deadline
        self.is_complete &= has_time
        return has_time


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
            others, within_budget = find_solutions(cover, 1, SUMMANDUM_BUDGET)
            openness.note(Search(tuple(others), within_budget))
    return openness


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
        if not openness.note(search_notes(grid.pattern, grid.clues, notes, KAKURO_BUDGET)[0]):
            if trial is None:
                break
            settled.add(trial)
    return openness
