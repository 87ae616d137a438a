"""A worker's side of bringing a chart: read it, prove it, and look for the site's twins of it."""

import json
from base64 import b64decode
from functools import cache
from time import thread_time
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import override

from charts.editor.sketch import Sketch, sketch_class
from charts.facts import NotOneSolutionError, facts_of, only_solution
from charts.own.twins import twins_of
from game.errors import ChartError
from game.formats.reading import read_charts
from game.grid import Grid
from game.kinds import write_grid

LARGEST_SIDE = 50
MOST_KILOBYTES = 100
# Hints and reviews are worked out in a request, so each step must be quick. In CPU seconds.
LONGEST_STEP = 1
LONGEST_EXPLANATION = 6


@cache
def own_sketch_class(kind: str) -> type[Sketch]:
    """The curators' sketch, within the players' limit."""
    whole = sketch_class(kind)
    sides = range(whole.sides.start, min(whole.sides[-1], LARGEST_SIDE) + 1)
    return type(whole.__name__, (whole,), {"sides": sides})


def prove(file: str, kind: str, player_id: int, language: str) -> bytes:
    """An errand. `file` is in base 64, and is a sketch if it has a `kind`.

    The JSON has the chart's `facts` and `twins`, or else the `kind` and `text` to go on drawing.
    """
    with override(language):
        data = b64decode(file)
        grid = own_sketch_class(kind).read(data.decode()).grid if kind else _read_one(data)
        return json.dumps(_judge(grid, player_id)).encode()


def _read_one(data: bytes) -> Grid:
    first, *others = read_charts(data)
    if others:
        raise ChartError(_("This holds more than one chart. Bring one at a time."))
    if first.grid is None:
        raise ChartError(first.error)
    return own_sketch_class(first.grid.kind).read(write_grid(first.grid)).grid


def _judge(grid: Grid, player_id: int) -> dict[str, Any]:
    try:
        solution = only_solution(grid)
    except NotOneSolutionError:
        return {"kind": grid.kind, "text": write_grid(grid)}
    facts = facts_of(grid, solution, grid.grade())
    twins = twins_of(grid, solution, player_id)
    if not (twins or facts["grade"]):
        _check_quick_to_explain(grid)
    return {"facts": facts, "twins": twins}


def _check_quick_to_explain(grid: Grid) -> None:
    """Only a chart with no grade needs trials, which can take any time."""
    steps = grid.explain([None] * grid.rules.cell_count)
    began = before = thread_time()
    for _step in steps:
        now = thread_time()
        if now - before > LONGEST_STEP or now - began > LONGEST_EXPLANATION:
            raise ChartError(_("It has one solution, but takes too much guessing to give hints."))
        before = now
