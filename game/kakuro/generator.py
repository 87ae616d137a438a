"""New charts: carve a pattern, fill it, and keep it if the explainer gives the wanted grade."""

import numpy as np

from game.errors import ChartError
from game.grid import EASY_TO_HARD, Grade
from game.kakuro.carving import carve
from game.kakuro.filling import fill
from game.kakuro.grading import grade as grade_of
from game.kakuro.loosening import loosen
from game.kakuro.pattern import Pattern
from game.kakuro.propagation import EASY, HARD, MEDIUM
from game.kakuro.tokens import Clues
from game.language import gettext
from game.sizes import Size, sides

# The level of crossing off, and the slack, with which each grade's patterns are filled.
_FILLINGS = {
    Grade.EASY: (EASY, 0.8),
    Grade.MEDIUM: (MEDIUM, 1.0),
    Grade.HARD: (HARD, 2.0),
    Grade.EXPERT: (HARD, 2.0),
}
# Each has its own random numbers. Another order would change the chart that a seed gives.
_STREAMS = (*EASY_TO_HARD, None, Grade.EXPERT)

# Most patterns fill within 1,000 a cell, and a new pattern costs less than a stubborn one.
_BUDGET_PER_CELL = 4_000
_DRAWN_LAYOUT_BUDGET = 150_000_000


def generate(size: Size, grade: Grade | None, seed: int) -> tuple[Pattern, Clues]:
    columns, rows = sides(size)
    shape = columns if columns == rows else columns << 8 | rows
    rng = np.random.default_rng([shape, _STREAMS.index(grade), seed])
    wanted = grade or EASY_TO_HARD[int(rng.random() * len(EASY_TO_HARD))]
    level, slack = _FILLINGS[wanted]
    while True:
        pattern = carve(size, rng)
        if filled := fill(pattern, level, _BUDGET_PER_CELL * len(pattern.places), rng, slack):
            for clues in loosen(pattern, filled, rng) if wanted == Grade.EXPERT else [filled]:
                if grade_of(pattern, clues) == wanted:
                    return pattern, clues


def fill_layout(pattern: Pattern, seed: int) -> Clues:
    """Clues for a drawn layout that give one solution with no guess."""
    pattern.check_playable()
    rng = np.random.default_rng(seed)
    # A large layout needs more moves, and each costs more.
    count = len(pattern.places)
    tries = max(1, _DRAWN_LAYOUT_BUDGET // (count * (_BUDGET_PER_CELL + 32 * count)))
    for _ in range(tries):
        if clues := fill(pattern, HARD, _DRAWN_LAYOUT_BUDGET // tries, rng, slack=1.0):
            return clues
    raise ChartError(
        gettext(
            "No clues with just one solution were found for this layout. "
            "Break up its wide fields of white cells with blocks, or draw a smaller one."
        )
    )
