"""A Kakuro chart. Compiled code is imported only by the methods that need it."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Self

from game.grid import Grade, Search, Step
from game.kakuro.pattern import Pattern
from game.kakuro.tokens import Clues, read_tokens, write_tokens
from game.rules import Entries, Group, Rules


@dataclass(frozen=True)
class KakuroGrid:
    kind: ClassVar[str] = "kakuro"
    title: ClassVar[str] = "Kakuro"
    generated_sizes: ClassVar[range] = range(6, 26)

    pattern: Pattern
    clues: Clues

    @classmethod
    def from_tokens(cls, tokens: Sequence[Sequence[str]]) -> Self:
        return cls(*read_tokens(tokens))

    @classmethod
    def generate(cls, size: int, grade: Grade | None, seed: int) -> Self:
        from game.kakuro.generator import generate

        grid = generate(size, grade, seed)
        return cls(grid.pattern, grid.clues)

    @cached_property
    def tokens(self) -> tuple[tuple[str, ...], ...]:
        return write_tokens(self.pattern, self.clues)

    @cached_property
    def rules(self) -> Rules:
        groups = tuple(
            Group(run.cells, clue, distinct=True)
            for run, clue in zip(self.pattern.runs, self.clues, strict=True)
            if clue is not None
        )
        return Rules(len(self.pattern.places), low=1, high=9, groups=groups)

    @property
    def layout(self) -> dict[str, Any]:
        runs = zip(self.pattern.runs, self.clues, strict=True)
        return {
            "rows": self.pattern.rows,
            "columns": self.pattern.columns,
            "places": [list(place) for place in self.pattern.places],
            "across": sum(run.across for run, clue in runs if clue is not None),
        }

    @cached_property
    def fingerprint(self) -> str:
        """The same when turned, mirrored, padded with blocks, or with each digit d as 10 − d."""
        opposite = tuple(
            clue and 10 * len(run.cells) - clue
            for run, clue in zip(self.pattern.runs, self.clues, strict=True)
        )
        least = min(*_views(self.pattern, self.clues), *_views(self.pattern, opposite))
        return hashlib.sha256(least).hexdigest()

    def check_fit_for_shelf(self) -> None:
        self.pattern.check_playable()

    def search(self) -> Search:
        from game.kakuro.solver import search

        return search(self.rules)

    def grade(self) -> Grade | None:
        from game.kakuro.explainer import grade

        return grade(self.rules)

    def explain(self, entries: Entries) -> Iterator[Step]:
        from game.kakuro.explainer import explain

        return explain(self, entries)

    def candidates(self, entries: Entries) -> list[tuple[int, ...]]:
        from game.kakuro.explainer import candidates

        return candidates(self.rules, entries)


def _views(pattern: Pattern, clues: Clues) -> Iterator[bytes]:
    """Each white cell's two clues, cropped to the white cells, in all eight orientations."""
    rows, columns = zip(*pattern.places, strict=True)
    top, left = min(rows), min(columns)
    height, width = max(rows) - top + 1, max(columns) - left + 1
    across, down = ([bytearray(width) for _ in range(height)] for _ in range(2))
    for run, clue in zip(pattern.runs, clues, strict=True):
        for cell in run.cells:
            (across if run.across else down)[rows[cell] - top][columns[cell] - left] = clue or 0
    transposed = [[bytearray(line) for line in zip(*side, strict=True)] for side in (down, across)]
    for sides in ([across, down], transposed):
        for flip in (1, -1):
            for mirror in (1, -1):
                yield b"\xff".join(line[::mirror] for side in sides for line in side[::flip])
