"""A Summandum chart: sums of a row header and a column header, at some of the crossings."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import Any, ClassVar, Self

from game.errors import CellError, ChartError, check_width
from game.generating import check_grade, check_size
from game.grid import EASY_TO_HARD, Grade, Search
from game.language import gettext
from game.rules import Entries, Group, Rules, Solution
from game.sizes import Size, sides
from game.steps import Step
from game.summandum import explainer, generator, solver
from game.summandum.clues import Clue
from game.summandum.cover import Cover
from game.summandum.fingerprint import fingerprint
from game.summandum.ideas import deduce
from game.summandum.likeness import SummandumLikeness
from game.summandum.position import Position

SIZES = range(2, 21)
NO_CLUE = "."


@dataclass(frozen=True)
class SummandumGrid:
    """`clues` are in reading order, with rows and columns counted from 0."""

    size: int
    clues: tuple[Clue, ...]

    kind: ClassVar[str] = "summandum"
    title: ClassVar[str] = "Summandum"
    grades: ClassVar[tuple[Grade, ...]] = EASY_TO_HARD
    generated_sizes: ClassVar[range] = range(4, 21)
    generates_oblongs: ClassVar[bool] = False

    @classmethod
    def from_tokens(cls, tokens: Sequence[Sequence[str]]) -> Self:
        size = _read_size(tokens)
        clues = (
            Clue(row, column, _read_total(token, size, (row, column)))
            for row, line in enumerate(tokens)
            for column, token in enumerate(line)
            if token != NO_CLUE
        )
        return cls(size, tuple(clues))

    @classmethod
    def generate(cls, size: Size, grade: Grade | None, seed: int) -> Self:
        check_size(cls, size)
        check_grade(cls, grade)
        side, _ = sides(size)
        return cls(side, tuple(generator.generate(side, grade, seed)))

    @cached_property
    def tokens(self) -> tuple[tuple[str, ...], ...]:
        rows = [[NO_CLUE] * self.size for _ in range(self.size)]
        for row, column, total in self.clues:
            rows[row][column] = str(total)
        return tuple(map(tuple, rows))

    @cached_property
    def rules(self) -> Rules:
        size = self.size
        edges = (Group(tuple(range(start, start + size)), None, True) for start in (0, size))
        sums = (Group((column, size + row), total, False) for row, column, total in self.clues)
        return Rules(cell_count=2 * size, low=0, high=size - 1, groups=(*edges, *sums))

    @property
    def layout(self) -> dict[str, Any]:
        return {"size": self.size}

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.size, self.clues)

    def likeness(self, solution: Solution) -> SummandumLikeness:
        return SummandumLikeness(self.tokens, solution)

    def name_cell(self, cell: int) -> str:
        line = "column" if cell < self.size else "row"
        return f"the header of {line} {cell % self.size + 1}"

    def check_fit_for_shelf(self) -> None:
        """Every Summandum with one solution can be played."""

    def search(self) -> Search:
        return solver.search(self.size, self.clues)

    def grade(self) -> Grade | None:
        position, hardest = deduce(Position.start(Cover(self.size, self.clues)))
        return None if position.needs else hardest

    def explain(self, entries: Entries) -> Iterator[Step]:
        return explainer.explain(self.size, self.clues, entries)

    def candidates(self, entries: Entries) -> list[tuple[int, ...]]:
        return explainer.candidates(self.size, self.clues, entries)


def _read_size(tokens: Sequence[Sequence[str]]) -> int:
    size = len(tokens)
    width = mode(len(line) for line in tokens) if tokens else 0
    if size not in SIZES or width > SIZES[-1]:
        cause = gettext(
            "This grid is %(size)s, outside the size limit: "
            "a Summandum is from %(least)s×%(least)s to %(most)s×%(most)s."
        )
        raise ChartError(cause % {"size": f"{width}×{size}", "least": SIZES[0], "most": SIZES[-1]})
    if any(len(line) == size for line in tokens):
        width = size
    check_width(tokens, width)
    if width != size:
        raise ChartError(
            gettext(
                "A Summandum is square, but this grid has %(rows)s rows of length %(width)s. "
                "Write a dot at each crossing with no clue, in empty rows and columns too."
            )
            % {"rows": size, "width": width}
        )
    return size


def _read_total(token: str, size: int, place: tuple[int, int]) -> int:
    if not (token.isascii() and token.isdecimal()):
        raise CellError(
            place, gettext("“%(text)s” is neither a sum nor a dot") % {"text": token[:20]}
        )
    largest = 2 * (size - 1)
    if len(token) > 9 or int(token) > largest:
        raise CellError(
            place,
            gettext(
                "%(sum)s is an impossible sum. "
                "Two headers of a %(size)s×%(size)s chart add up to %(largest)s at most"
            )
            % {"sum": token[:20], "size": size, "largest": largest},
        )
    return int(token)
