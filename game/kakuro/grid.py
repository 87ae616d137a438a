"""A Kakuro chart. Compiled code is imported only by the methods that need it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from game.generating import check_size
from game.grid import Grade, Search
from game.kakuro.likeness import KakuroLikeness
from game.kakuro.pattern import Pattern, Run, name_place
from game.kakuro.tokens import Clues, read_tokens, write_tokens
from game.rules import Entries, Group, Rules, Solution
from game.sizes import Size
from game.steps import Step


@dataclass(frozen=True)
class KakuroGrid:
    kind: ClassVar[str] = "kakuro"
    title: ClassVar[str] = "Kakuro"
    grades: ClassVar[tuple[Grade, ...]] = tuple(Grade)
    generated_sizes: ClassVar[range] = range(6, 26)
    generates_oblongs: ClassVar[bool] = True

    pattern: Pattern
    clues: Clues

    @classmethod
    def from_tokens(cls, tokens: Sequence[Sequence[str]]) -> Self:
        return cls(*read_tokens(tokens))

    @classmethod
    def generate(cls, size: Size, grade: Grade | None, seed: int) -> Self:
        from game.kakuro.generator import generate

        check_size(cls, size)
        return cls(*generate(size, grade, seed))

    @classmethod
    def from_layout(cls, white: Sequence[Sequence[bool]], seed: int) -> Self:
        """Make clues for the white cells of a drawn layout, clue border included."""
        from game.kakuro.generator import fill_layout

        pattern = Pattern.from_white(white)
        return cls(pattern, fill_layout(pattern, seed))

    @cached_property
    def tokens(self) -> tuple[tuple[str, ...], ...]:
        return write_tokens(self.pattern, self.clues)

    @cached_property
    def clued_runs(self) -> tuple[tuple[int, Run], ...]:
        """The clue and the run of each group. A one-cell run may have no clue, and is no group."""
        runs = zip(self.clues, self.pattern.runs, strict=True)
        return tuple((clue, run) for clue, run in runs if clue is not None)

    @cached_property
    def rules(self) -> Rules:
        groups = tuple(Group(run.cells, clue, distinct=True) for clue, run in self.clued_runs)
        return Rules(len(self.pattern.places), low=1, high=9, groups=groups)

    @property
    def layout(self) -> dict[str, Any]:
        return {
            "rows": self.pattern.rows,
            "columns": self.pattern.columns,
            "places": [list(place) for place in self.pattern.places],
            "across": sum(run.across for _, run in self.clued_runs),
        }

    @cached_property
    def fingerprint(self) -> str:
        """The same when transposed or padded with blocks. Publishers count a mirror as new."""
        top = min(row for row, _ in self.pattern.places)
        left = min(column for _, column in self.pattern.places)
        runs = [
            (run.across, run.start[0] - top, run.start[1] - left, len(run.cells), clue or 0)
            for run, clue in zip(self.pattern.runs, self.clues, strict=True)
        ]
        transposed = [(not across, column, row, *rest) for across, row, column, *rest in runs]
        return hashlib.sha256(
            b"".join(min(sorted(map(bytes, view)) for view in (runs, transposed)))
        ).hexdigest()

    def likeness(self, solution: Solution) -> KakuroLikeness:
        return KakuroLikeness(self.tokens, solution)

    def name_cell(self, cell: int) -> str:
        return name_place(self.pattern.places[cell])

    def check_fit_for_shelf(self) -> None:
        self.pattern.check_playable()

    def search(self) -> Search:
        from game.kakuro.solver import search

        return search(self.pattern, self.clues)

    def grade(self) -> Grade | None:
        from game.kakuro.grading import grade

        return grade(self.pattern, self.clues)

    def explain(self, entries: Entries) -> Iterator[Step]:
        from game.kakuro.explainer import explain

        return explain(self.pattern, self.clues, entries)

    def candidates(self, entries: Entries) -> list[tuple[int, ...]]:
        from game.kakuro.explainer import candidates

        return candidates(self.pattern, self.clues, entries)
