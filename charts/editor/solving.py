"""The editor's work that needs a solver. A worker does it, unless the sketch is a quick one."""

import json
from dataclasses import asdict
from typing import Any
from uuid import UUID

from django.utils.translation import get_language, override

from charts.editor.sketch import Clue, Sketch, sketch_class
from charts.editor.verdict import Mark, Verdict
from charts.errands.asking import ask_worker
from charts.facts import facts_of, only_solution


def answer(question: str, kind: str, text: str, language: str) -> bytes:
    """The answer to one of the questions below, as JSON."""
    with override(language):
        return json.dumps(_work_out(question, sketch_class(kind).read(text))).encode()


def _work_out(question: str, sketch: Sketch) -> Any:
    match question:
        case "examine":
            return asdict(sketch.examine())
        case "offer":
            return sketch.offer()
        case "fill":
            return sketch.filled().text
    grid = sketch.grid
    return facts_of(grid, only_solution(grid), grid.grade())


def _ask(question: str, sketch: Sketch, asker: UUID, *, by_worker: bool = False) -> Any:
    """Raises NotReady or ChartError. The same asker's next such question replaces this one."""
    found = ask_worker(
        answer,
        is_quick=sketch.is_quick and question != "fill" and not by_worker,
        slot=f"{question} {asker}",
        question=question,
        kind=sketch.kind,
        text=sketch.text,
        language=get_language(),
    )
    return json.loads(found)


def examine(sketch: Sketch, asker: UUID, *, by_worker: bool = False) -> Verdict:
    fields = _ask("examine", sketch, asker, by_worker=by_worker)
    return Verdict(**fields | {"marks": [Mark(*mark) for mark in fields["marks"]]})


def offer(sketch: Sketch, asker: UUID) -> list[Clue]:
    return [Clue(*clue) for clue in _ask("offer", sketch, asker)]


def fill(sketch: Sketch, asker: UUID) -> Sketch:
    return sketch.read(_ask("fill", sketch, asker))


def prove(sketch: Sketch, asker: UUID) -> dict[str, Any]:
    """The fields of the chart that the sketch makes."""
    facts: dict[str, Any] = _ask("prove", sketch, asker)
    return facts
