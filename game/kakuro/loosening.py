"""From a chart that crossing off finishes, to nearby ones that it does not, with one solution."""

from collections.abc import Iterator

import numpy as np

from game.kakuro.digits import ALL_DIGITS, DIGITS, mask_of, union
from game.kakuro.pattern import Pattern
from game.kakuro.solver import search, search_noting_guesses
from game.kakuro.tokens import Clues

# Most walks find an expert chart within 100 moves, and a new chart costs less than a stubborn one.
_MOVES = 300
_BUDGET_PER_CELL = 200


def loosen(pattern: Pattern, clues: Clues, rng: np.random.Generator) -> Iterator[Clues]:
    """Change one digit at a time, and keep each change that crossing off still finishes.

    Gives the clues of each change that stops it, and yet leaves just one solution.
    """
    digits = list(search(pattern, clues).solutions[0])
    for _ in range(_MOVES):
        cell = int(rng.integers(len(digits)))
        runs = [index for index, run in enumerate(pattern.runs) if cell in run.cells]
        used = union(mask_of(digits[other]) for run in runs for other in pattern.runs[run].cells)
        if not (unused := DIGITS[ALL_DIGITS ^ used]):
            continue
        digit = unused[rng.integers(len(unused))]
        changed = list(clues)
        for run in runs:
            changed[run] = (clues[run] or 0) + digit - digits[cell]
        tried = tuple(changed)
        found, guessed = search_noting_guesses(pattern, tried, _BUDGET_PER_CELL * len(digits))
        if found.count == 1 and guessed:
            yield tried
        elif found.count == 1:
            clues, digits[cell] = tried, digit
