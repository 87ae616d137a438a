"""New charts: carve a pattern, fill it, and keep it if the explainer gives the wanted grade."""

import numpy as np

from game.errors import ChartError
from game.grid import Grade
from game.kakuro.carving import carve
from game.kakuro.explainer import grade as grade_of
from game.kakuro.filling import fill
from game.kakuro.pattern import Pattern
from game.kakuro.propagation import EASY, HARD, MEDIUM
from game.kakuro.tokens import Clues
from game.sizes import Size, sides

_LEVELS = {Grade.EASY: EASY, Grade.MEDIUM: MEDIUM, Grade.HARD: HARD}
_SLACKS = {Grade.EASY: 0.8, Grade.MEDIUM: 1.0, Grade.HARD: 2.0}

# Most patterns fill within 1,000 a cell, and a new pattern costs less than a stubborn one.
_BUDGET_PER_CELL = 4_000
_DRAWN_LAYOUT_BUDGET = 150_000_000


def generate(size: Size, grade: Grade | None, seed: int) -> tuple[Pattern, Clues]:
    grades = list(Grade)
    columns, rows = sides(size)
    shape = columns if columns == rows else columns << 8 | rows
    rng = np.random.default_rng([shape, grades.index(grade) if grade else len(grades), seed])
    wanted = grade or grades[int(rng.random() * len(grades))]
    while True:
        pattern = carve(size, rng)
        budget = _BUDGET_PER_CELL * len(pattern.places)
        clues = fill(pattern, _LEVELS[wanted], budget, rng, _SLACKS[wanted])
        if clues and grade_of(pattern, clues) == wanted:
            return pattern, clues


def fill_layout(pattern: Pattern, seed: int) -> Clues:
    """Clues for a drawn layout that give one solution with no guess."""
    pattern.check_playable()
    rng = np.random.default_rng(seed)
    # A large layout needs more moves, and each costs more.
    count = len(pattern.places)
    tries = max(1, _DRAWN_LAYOUT_BUDGET // (count * (_BUDGET_PER_CELL + 32 * count)))
    for _ in range(tries):
        if clues := fill(pattern, HARD, _DRAWN_LAYOUT_BUDGET // tries, rng, _SLACKS[Grade.MEDIUM]):
            return clues
    raise ChartError(
        "No clues with just one solution were found for this layout. "
        "Break up its wide fields of white cells with blocks, or draw a smaller one."
    )
