"""The editor's work that needs a solver. A worker does it, unless the sketch is a quick one."""

import json
from dataclasses import asdict
from typing import Any

from charts.editor.sketch import Clue, Sketch, sketch_class
from charts.editor.verdict import Mark, Verdict
from charts.errands.asking import ask_worker
from charts.facts import facts_of, only_solution
from summandum_site.accounts.models import Player


def answer(question: str, kind: str, text: str) -> bytes:
    """The answer to one of the questions below, as JSON."""
    sketch = sketch_class(kind).read(text)
    found: Any
    match question:
        case "examine":
            found = asdict(sketch.examine())
        case "offer":
            found = sketch.offer()
        case "fill":
            found = sketch.filled().text
        case _:
            grid = sketch.grid
            found = facts_of(grid, only_solution(grid), grid.grade())
    return json.dumps(found).encode()


def _ask(question: str, sketch: Sketch, curator: Player) -> Any:
    """Raises NotReady or ChartError. A curator's next such question replaces this one."""
    found = ask_worker(
        answer,
        is_quick=sketch.is_quick and question != "fill",
        slot=f"{question} {curator.pk}",
        question=question,
        kind=sketch.kind,
        text=sketch.text,
    )
    return json.loads(found)


def examine(sketch: Sketch, curator: Player) -> Verdict:
    fields = _ask("examine", sketch, curator)
    return Verdict(**fields | {"marks": [Mark(*mark) for mark in fields["marks"]]})


def offer(sketch: Sketch, curator: Player) -> list[Clue]:
    return [Clue(*clue) for clue in _ask("offer", sketch, curator)]


def fill(sketch: Sketch, curator: Player) -> Sketch:
    return sketch.read(_ask("fill", sketch, curator))


def prove(sketch: Sketch, curator: Player) -> dict[str, Any]:
    """The fields of the chart that the sketch makes."""
    facts: dict[str, Any] = _ask("prove", sketch, curator)
    return facts
