"""A chart in the making: squares that need not form a chart yet."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from charts.editor.verdict import Verdict
from charts.game_parts import part_of
from game.errors import ChartError
from game.grid import Grid
from game.kinds import KINDS


class Clue(NamedTuple):
    row: int
    column: int
    total: int


@dataclass(frozen=True)
class Sketch(ABC):
    """The browser holds it, and sends it whole, in the written form of a grid."""

    tokens: tuple[tuple[str, ...], ...]

    kind: ClassVar[str]
    sides: ClassVar[range]
    first_side: ClassVar[int]
    # The rows and the columns that the board has before the grid's own.
    margin: ClassVar[int] = 0
    token_pattern: ClassVar[re.Pattern[str]]
    instructions: ClassVar[StrOrPromise]
    is_square: ClassVar[bool] = False
    # Its curator draws a layout, which can be `filled`.
    has_blocks: ClassVar[bool] = False
    offers_clues: ClassVar[bool] = False

    @classmethod
    def read(cls, text: str) -> Self:
        tokens = tuple(tuple(line.split()) for line in text.splitlines())
        cls._check_size(len(tokens), len(tokens[0]) if tokens else 0)
        for number, row in enumerate(tokens, 1):
            if len(row) != len(tokens[0]) or not all(map(cls.token_pattern.fullmatch, row)):
                raise ChartError(f"Row {number} of the sketch cannot be read.")
        return cls(tokens)

    @classmethod
    def _check_size(cls, rows: int, columns: int) -> None:
        if rows not in cls.sides or columns not in cls.sides:
            limits = {
                "game": _(KINDS[cls.kind].title),
                "least": cls.sides[0],
                "most": cls.sides[-1],
            }
            raise ChartError(_("A %(game)s has %(least)s to %(most)s rows and columns.") % limits)

    def resized(self, rows: int, columns: int) -> Self:
        """The top left corner stays as it is."""
        self._check_size(rows, columns)
        kept = {(r, c): token for r, row in enumerate(self.tokens) for c, token in enumerate(row)}
        return type(self)(
            tuple(
                tuple(kept.get((r, c)) or self.blank_token(r, c) for c in range(columns))
                for r in range(rows)
            )
        )

    @classmethod
    def blank(cls, rows: int, columns: int) -> Self:
        return cls(()).resized(rows, columns)

    @property
    def rows(self) -> int:
        return len(self.tokens)

    @property
    def columns(self) -> int:
        return len(self.tokens[0])

    @property
    def text(self) -> str:
        return "\n".join(map(" ".join, self.tokens))

    @property
    def grid(self) -> Grid:
        """Raises ChartError while it is no chart."""
        return KINDS[self.kind].from_tokens(self.tokens)

    @property
    @abstractmethod
    def is_quick(self) -> bool:
        """Whether examining it takes no longer than a page does, and needs no compiler."""

    @staticmethod
    @abstractmethod
    def blank_token(row: int, column: int) -> str: ...

    @abstractmethod
    def examine(self) -> Verdict: ...

    def filled(self) -> Self:
        """The same blocks, with new clues that give one solution. Raises ChartError."""
        raise NotImplementedError

    def offer(self) -> list[Clue]:
        """Clues that would leave one solution. Raises ChartError while this is no chart."""
        raise NotImplementedError

    def with_clues(self, clues: Sequence[Clue]) -> Self:
        rows = [list(row) for row in self.tokens]
        for row, column, total in clues:
            rows[row][column] = str(total)
        return type(self)(tuple(map(tuple, rows)))


def sketch_class(kind: str) -> type[Sketch]:
    found: type[Sketch] = part_of(kind, "sketch").SKETCH
    return found
