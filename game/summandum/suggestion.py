"""Clues that would leave a chart of many solutions with just one."""

from collections import Counter
from collections.abc import Sequence

from game.rules import Solution
from game.summandum.clues import Clue
from game.summandum.cover import Cover
from game.summandum.grid import SummandumGrid
from game.summandum.solver import find_solutions, search

MOST_LISTED = 5_000
"""With more solutions than this, only the likeliest single clues are tried."""

LISTED_ON_THE_WAY = 100
LIKELIEST = 400
BUDGET = 5_000


def suggest_clues(grid: SummandumGrid) -> list[Clue]:
    """One clue where one will do, else a short list with none to spare.

    Empty unless the chart has many solutions.
    """
    found = grid.search()
    if found.count != 2:
        return []
    return _one_clue(grid) or _several_clues(grid, found.solutions[0])


def _one_clue(grid: SummandumGrid) -> list[Clue]:
    """Look for a sum that one solution alone has."""
    size = grid.size
    cover = Cover(size, grid.clues)
    solutions, within_budget = find_solutions(cover, MOST_LISTED, 20 * BUDGET)
    counts = _count_sums(cover, solutions)
    options = [clue for clue, count in counts.items() if count == 1]
    if len(solutions) == MOST_LISTED or not within_budget:
        sums = (Clue(*join, total) for join in _joins(cover) for total in range(2 * size - 1))
        options = [clue for clue in sums if counts[clue] < 2]
    options.sort(key=lambda clue: _extremity(size, clue), reverse=True)
    return next(([c] for c in options[:LIKELIEST] if _is_unique(size, [*grid.clues, c])), [])


def _several_clues(grid: SummandumGrid, solution: Solution) -> list[Clue]:
    """Add the sum that the fewest solutions share until one is left, then drop what is spare."""
    size = grid.size
    added: list[Clue] = []
    while not _is_unique(size, clues := [*grid.clues, *added]):
        cover = Cover(size, clues)
        solutions = find_solutions(cover, LISTED_ON_THE_WAY, BUDGET)[0] or [solution]
        counts = _count_sums(cover, solutions)
        added.append(min(counts, key=lambda clue: (counts[clue], -_extremity(size, clue))))
        solution = next(filter(added[-1].holds_in, solutions))
    for clue in added.copy():
        rest = [other for other in added if other != clue]
        if _is_unique(size, [*grid.clues, *rest]):
            added = rest
    return sorted(added)


def _count_sums(cover: Cover, solutions: list[Solution]) -> Counter[Clue]:
    counts: Counter[Clue] = Counter()
    for row, column in _joins(cover):
        totals = Counter([s[column] + s[cover.size + row] for s in solutions])
        counts.update({Clue(row, column, total): count for total, count in totals.items()})
    return counts


def _joins(cover: Cover) -> list[tuple[int, int]]:
    """One crossing for each way to join two chains: any other between the two says the same."""
    lines = range(cover.size)
    joins = {
        (cover.need_of(cover.size + row), cover.need_of(column)): (row, column)
        for row in lines
        for column in lines
    }
    return [crossing for (one, other), crossing in joins.items() if one != other]


def _extremity(size: int, clue: Clue) -> int:
    """The further a sum is from the middle, the fewer pairs make it."""
    return abs(clue.total - (size - 1))


def _is_unique(size: int, clues: Sequence[Clue]) -> bool:
    return search(size, clues, BUDGET).count == 1
