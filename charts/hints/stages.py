"""A step as the stages of a hint, in the active language. docs/api.md gives their format."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from charts.game_parts import part_of
from charts.wording.marks import Marks
from charts.wording.sentences import Wording, wrong_entry
from game.grid import Grid
from game.steps import Fact, Note, Refutation, Step, Supposition, WrongEntry
from summandum_site.base.languages import paragraph

MOST_WORDS = 35
# Japanese has no spaces, and takes about three characters for a word.
WORD = re.compile(r"[\u3000-\u9fff]{1,3}|[^\s\u3000-\u9fff]+")
# A hint of more links than this marks its key ones, for a reader who skips.
FEW_LINKS = 7

Stage = dict[str, Any]


def wording_of(kind: str) -> type[Wording]:
    wording: type[Wording] = part_of(kind, "wording").WORDING
    return wording


def describe_step(grid: Grid, step: Step) -> dict[str, Any]:
    """A hint, ready for JSON."""
    hint = {"cell": step.cell, "value": step.value, "idea": step.idea, "groups": step.groups}
    return hint | describe_stages(list(_Stages(grid, step)))


def describe_stages(stages: list[Stage]) -> dict[str, Any]:
    return {"explanation": paragraph(*(stage["spoken"] for stage in stages)), "stages": stages}


def describe_solve(grid: Grid) -> list[dict[str, Any]]:
    """Every step, from an empty board."""
    return [describe_step(grid, step) for step in grid.explain([None] * grid.rules.cell_count)]


def make_stages(kind: str, shown: list[str], spoken: Iterable[str], picture: Stage) -> list[Stage]:
    """As few stages as hold these sentences."""
    stages: list[Stage] = []
    for text, speech in zip(shown, spoken, strict=True):
        longer = paragraph(stages[-1]["text"], text) if stages else ""
        if 0 < len(WORD.findall(longer)) <= MOST_WORDS:
            stages[-1].update(text=longer, spoken=paragraph(stages[-1]["spoken"], speech))
        else:
            stages.append({"kind": kind, "text": text, "spoken": speech} | picture)
    return stages


class _Stages:
    """Walks through a step's facts, and keeps what has been pencilled on the board so far."""

    def __init__(self, grid: Grid, step: Step) -> None:
        self.grid = grid
        self.step = step
        self.marks = Marks()
        wording = wording_of(grid.kind)
        self.shown, self.spoken = wording(grid, step, self.marks), wording(grid, step, None)
        self.candidates: dict[int, tuple[int, ...]] = {}
        self.supposed: dict[int, int] = {}
        self.before_supposing = self.candidates

    def __iter__(self) -> Iterator[Stage]:
        shown, spoken, first = self.shown, self.spoken, self.step.facts[0]
        if isinstance(first, WrongEntry):
            text = [wrong_entry(first.number)]
            yield from make_stages("answer", text, text, {})
            return
        look, picture = [shown.look()], self._draw(Fact())
        yield from make_stages("look", look, [spoken.look()], picture)
        idea = shown.ideas[self.step.idea].introduce()
        yield from make_stages("idea", idea, idea, picture)
        for fact in self.step.facts:
            self._pencil(fact)
            sentences = list(shown.tell(fact))
            stages = make_stages("link", sentences, spoken.tell(fact), self._draw(fact))
            if len(self.step.facts) > FEW_LINKS and shown.is_key(fact):
                stages[0]["is_key"] = True
            yield from stages
        self.candidates.clear()
        yield from make_stages("answer", [shown.answer()], [spoken.answer()], self._draw(Fact()))

    def _pencil(self, fact: Fact) -> None:
        if isinstance(fact, Supposition):
            if not self.supposed:
                self.before_supposing = dict(self.candidates)
            self.supposed.update((fact.entry, *fact.following))
        elif isinstance(fact, Refutation):
            self.candidates, self.supposed = self.before_supposing, {}
        self.candidates.update((note.cell, note.left) for note in fact.notes)

    def _draw(self, fact: Fact) -> Stage:
        """The picture for a fact, with whatever the sentences since the last picture named."""
        for groups in self.shown.coloured(fact):
            self.marks.colours.of(groups)
        colours = {g: colour for lot, colour in self.marks.colours.collect().items() for g in lot}
        letters = self.marks.letters.collect()
        supposed = self.supposed | dict(self.shown.tried(fact))
        in_view = {cell for g in colours for cell in self.grid.rules.groups[g].cells} | {*letters}
        notes = {c: Note(c, left) for c, left in self.candidates.items() if c in in_view and left}
        notes |= {note.cell: note for note in fact.notes}
        picture = {
            "groups": [{"group": g, "colour": c.code, "mark": c.mark} for g, c in colours.items()],
            "cells": [{"cell": cell, "mark": letter} for cell, letter in letters.items()],
            "candidates": [
                {"cell": cell, "left": left, "struck": struck}
                for cell, left, struck in sorted(notes.values())
                if cell not in supposed
            ],
            "supposed": [{"cell": cell, "number": number} for cell, number in supposed.items()],
            "shaded": self.shown.shaded(fact),
        }
        return {part: drawn for part, drawn in picture.items() if drawn}
