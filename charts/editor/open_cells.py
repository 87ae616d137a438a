"""Which cells differ between a chart's many solutions. Two solutions show only some of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from time import thread_time

from game.grid import Search
from game.rules import Solution

# A curator is typing, so past this the answer is "at least these cells".
SECONDS = 0.4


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
