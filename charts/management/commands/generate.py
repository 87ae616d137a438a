import secrets
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator
from itertools import count, islice
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from charts.management.terminal import with_progress
from game.errors import ChartError
from game.formats.limits import MAX_CHARTS
from game.generating import check_grade, check_size
from game.grid import Grade, Grid
from game.kinds import KINDS, write_grid
from game.sizes import read_size

SEEDS = 2**128
MOST_REPEATS = 300
"""So many known charts in a row mean that a small size has next to no others."""


class Command(BaseCommand):
    help = "Print new charts that have one solution each, parted by blank lines."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("kind", type=str.lower, choices=list(KINDS))
        parser.add_argument(
            "--size",
            required=True,
            help="15, or columns by rows such as 11x17. A clue border counts.",
        )
        parser.add_argument("--grade", type=str.lower, choices=[grade.value for grade in Grade])
        parser.add_argument("--count", type=int, default=1, help="how many, all different")
        parser.add_argument("--seed", type=int, help="the same seed gives the same charts")

    def handle(self, *args: Any, **options: Any) -> None:
        game, wanted = KINDS[options["kind"]], options["count"]
        seed = secrets.randbelow(SEEDS) if options["seed"] is None else options["seed"]
        grade = Grade(options["grade"]) if options["grade"] else None
        try:
            size = read_size(str(options["size"]))
            check_size(game, size)
            check_grade(game, grade)
        except ChartError as error:
            raise CommandError(error) from error
        if not 1 <= wanted <= MAX_CHARTS:
            raise CommandError(f"--count must be from 1 to the limit of {MAX_CHARTS:,}.")
        if not 0 <= seed <= SEEDS:
            raise CommandError("--seed must be from 0 to 2**128.")
        grids = _distinct(game.generate(size, grade, each) for each in _seeds(seed))
        made = list(with_progress(islice(grids, wanted), "Making charts", wanted))
        self.stdout.write("\n\n".join(map(write_grid, made)))
        if len(made) < wanted:
            raise CommandError(
                f"Only {len(made)} different charts of this size and grade were found, "
                f"not {wanted}. A larger size has more."
            )


def _seeds(first: int) -> Iterator[int]:
    """Far apart, so that neighbouring seeds share no chart."""
    return (seed % SEEDS for seed in count(first, 2**64 + 1))


def _distinct(grids: Iterable[Grid]) -> Iterator[Grid]:
    seen = set()
    repeats = 0
    for grid in grids:
        repeats = repeats + 1 if grid.fingerprint in seen else 0
        if repeats == MOST_REPEATS:
            return
        if not repeats:
            seen.add(grid.fingerprint)
            yield grid
