"""From clues to a Chart, which exists only with exactly one solution."""

import secrets
from typing import Any

from charts.facts import facts_of, generate_facts
from charts.models import Chart
from game.errors import ChartError
from game.grid import Grade, Grid
from game.rules import Solution
from game.sizes import Size

SLUG_LETTERS = "23456789bcdfghjkmnpqrstvwxz"  # No look-alikes, and no vowels to spell words with.


def random_slug() -> str:
    return "".join(secrets.choice(SLUG_LETTERS) for _ in range(10))


def build_chart(grid: Grid, solution: Solution, grade: Grade | None, **fields: Any) -> Chart:
    """An unsaved chart, from a solution that `only_solution` gave. Fit for `bulk_create`."""
    return Chart(**{"slug": random_slug(), **facts_of(grid, solution, grade), **fields})


def generate_chart(kind: str, size: Size, grade: Grade, **fields: Any) -> Chart:
    """An unsaved chart that nobody can foresee, and that is on no shelf."""
    for _ in range(100):
        facts = generate_facts(kind, size, grade)
        if not Chart.objects.filter(fingerprint=facts["fingerprint"], shelf__isnull=False).exists():
            return Chart(**{"slug": random_slug(), **facts, **fields})
    raise ChartError(f"Nearly every {grade} chart of size {size} is on a shelf already.")
