"""What follows from a chart's clues."""

import secrets
from hashlib import sha256
from typing import Any

from game.errors import ChartError
from game.grid import Grade, Grid, Search
from game.kinds import KINDS, write_grid
from game.rules import Solution
from game.sizes import Size

Facts = dict[str, Any]

NOT_ONE_SOLUTION = {
    0: "It has no solution.",
    2: "It has two solutions or more.",
    None: "It is undecided: the search for solutions ran out of its budget.",
}


class NotOneSolutionError(ChartError):
    def __init__(self, search: Search) -> None:
        super().__init__(NOT_ONE_SOLUTION[search.count])
        self.search = search


def only_solution(grid: Grid) -> Solution:
    """Raises ChartError for a grid that is not fit to be played."""
    grid.check_fit_for_shelf()
    search = grid.search()
    if search.count != 1:
        raise NotOneSolutionError(search)
    return search.solutions[0]


def fingerprint(grid: Grid) -> str:
    return sha256(f"{grid.kind} {grid.fingerprint}".encode()).hexdigest()


def facts_of(grid: Grid, solution: Solution, grade: Grade | None) -> Facts:
    """The fields of a chart that follow from its clues."""
    return {
        "kind": grid.kind,
        "text": write_grid(grid),
        "solution": list(solution),
        "rows": len(grid.tokens),
        "columns": len(grid.tokens[0]),
        "grade": grade or "",
        "fingerprint": fingerprint(grid),
    }


def generate_facts(kind: str, size: Size, grade: Grade) -> Facts:
    """The fields of a chart that nobody can foresee."""
    grid = KINDS[kind].generate(size, grade, secrets.randbits(128))
    return facts_of(grid, only_solution(grid), grade)
