"""Whether one chart holds another. Here a header goes by its number, so order does not matter."""

from itertools import product

from game.grid import Tokens
from game.rules import Solution

Pairs = set[tuple[int, int]]
"""For each clue, the numbers of its row's header and its column's."""


class SummandumLikeness:
    """Finds another chart in this one: in any disguise, with lines added, or clues more or less."""

    def __init__(self, tokens: Tokens, solution: Solution) -> None:
        self._size = len(solution) // 2
        clues, top = _pairs(tokens, solution), self._size - 1
        views = [clues, {(b, a) for a, b in clues}]
        views += [{(top - a, top - b) for a, b in view} for view in views]
        self._views = [(view, _implied(view)) for view in views]

    def __call__(self, tokens: Tokens, solution: Solution) -> bool:
        size = len(solution) // 2
        if size > self._size:
            return False
        theirs, is_same_size = _pairs(tokens, solution), size == self._size
        their_sums = _implied(theirs)
        # A small chart lies somewhere in a large one by chance, but not apart from the rest.
        most_added = max(1, len(theirs) // 2) if is_same_size else len(theirs) // 6
        shifts = range(self._size - size + 1)
        for (clues, sums), down, across in product(self._views, shifts, shifts):
            holds_theirs = all((a + down, b + across) in sums for a, b in theirs)
            if holds_theirs or is_same_size:
                shifted = {(a - down, b - across) for a, b in clues}
                added = sum(0 <= a < size or 0 <= b < size for a, b in shifted - their_sums)
                if added <= (most_added if holds_theirs else 0):
                    return True
        return False


def _pairs(tokens: Tokens, solution: Solution) -> Pairs:
    size = len(solution) // 2
    clued = (
        (r, c) for r, row in enumerate(tokens) for c, text in enumerate(row) if text.isdecimal()
    )
    return {(solution[size + row], solution[column]) for row, column in clued}


def _implied(clues: Pairs) -> Pairs:
    """With every crossing whose sum follows from these by adding and subtracting."""
    chains: list[tuple[set[int], set[int]]] = []
    for row, column in clues:
        met = [chain for chain in chains if row in chain[0] or column in chain[1]]
        chains = [chain for chain in chains if chain not in met]
        chains.append(({row}.union(*(r for r, _ in met)), {column}.union(*(c for _, c in met))))
    return {pair for rows, columns in chains for pair in product(rows, columns)}
