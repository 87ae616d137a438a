"""From clues to a Chart, which exists only with exactly one solution."""

import secrets
from hashlib import sha256
from typing import Any

from django.core.exceptions import ValidationError

from charts.models import Chart
from game.errors import ChartError
from game.grid import Grade, Grid, Search
from game.kinds import KINDS, load_grid, write_grid
from game.rules import Solution

SLUG_LETTERS = "23456789bcdfghjkmnpqrstvwxz"  # No look-alikes, and no vowels to spell words with.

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


def random_slug() -> str:
    return "".join(secrets.choice(SLUG_LETTERS) for _ in range(10))


def facts_of(grid: Grid, solution: Solution, grade: Grade | None) -> dict[str, Any]:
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


def build_chart(grid: Grid, solution: Solution, grade: Grade | None, **fields: Any) -> Chart:
    """An unsaved chart, from a solution that `only_solution` gave. Fit for `bulk_create`."""
    return Chart(**{"slug": random_slug(), **facts_of(grid, solution, grade), **fields})


def generate_chart(kind: str, size: int, grade: Grade, **fields: Any) -> Chart:
    """An unsaved chart that nobody can foresee, and that is on no shelf."""
    for _ in range(100):
        grid = KINDS[kind].generate(size, grade, secrets.randbits(128))
        if not Chart.objects.filter(fingerprint=fingerprint(grid), shelf__isnull=False).exists():
            return build_chart(grid, only_solution(grid), grade, **fields)
    raise ChartError(f"Nearly every {grade} chart of size {size} is on a shelf already.")


def prove(chart: Chart) -> None:
    """Work out all that follows from `chart.text`, or raise ValidationError."""
    try:
        grid = load_grid(chart.kind, chart.text)
        facts = facts_of(grid, only_solution(grid), grid.grade())
    except ChartError as error:
        raise ValidationError({"text": str(error)}) from error
    for field, value in facts.items():
        setattr(chart, field, value)
