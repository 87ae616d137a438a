import json
from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from charts.hints.stages import describe_solve
from charts.management.terminal import read_file
from game.errors import ChartError, printable
from game.formats.reading import Reading, read_charts
from game.grid import Grid

VERDICTS = {
    0: "no solution",
    1: "one solution",
    2: "two solutions or more",
    None: "undecided, as the search ran out of its budget",
}


class Command(BaseCommand):
    help = "Count the solutions of each chart in the files, and give the only one with its grade."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="- is standard input")
        parser.add_argument("--json", action="store_true", help="print a line of JSON a chart")
        parser.add_argument("--explain", action="store_true", help="add the steps that solve it")

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for name in options["files"]:
            for reading in _readings(name):
                place = ", ".join(filter(None, (name, reading.place)))
                if reading.grid is None:
                    faults += 1
                    self.stderr.write(printable(f"{place}: {reading.error}"))
                    continue
                answer = _solve(reading.grid, explain=options["explain"])
                if options["json"]:
                    self.stdout.write(json.dumps(answer))
                else:
                    self.stdout.write("\n".join(_describe(place, reading.grid, answer)))
        if faults:
            things = "chart or file" if faults == 1 else "charts or files"
            raise CommandError(f"{faults} {things} could not be read.")


def _readings(name: str) -> list[Reading]:
    try:
        return read_charts(read_file(name))
    except OSError as error:
        return [Reading("", None, f"{error.strerror}.")]
    except ChartError as error:
        return [Reading("", None, str(error))]


def _solve(grid: Grid, *, explain: bool) -> dict[str, Any]:
    search = grid.search()
    unique = search.count == 1
    answer: dict[str, Any] = {
        "kind": grid.kind,
        "solutions": search.count,
        "entries": search.solutions[0] if unique else None,
        "grade": grid.grade() if unique else None,
    }
    if explain:
        answer["steps"] = describe_solve(grid) if unique else []
    return answer


def _describe(place: str, grid: Grid, answer: dict[str, Any]) -> Iterator[str]:
    size = f"{len(grid.tokens[0])}×{len(grid.tokens)}"
    line = printable(f"{place}: {grid.title} {size}, {VERDICTS[answer['solutions']]}")
    if answer["entries"]:
        line += f", {answer['grade'] or 'needs a trial'}: {' '.join(map(str, answer['entries']))}"
    yield line
    for number, step in enumerate(answer.get("steps", ()), 1):
        cell, idea = grid.name_cell(step["cell"]).capitalize(), step["idea"].replace("_", " ")
        yield f"{number:4}. {cell} takes {step['value']} ({idea}). {step['explanation']}"
