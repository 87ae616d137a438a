"""What a game must provide, and the answers that it gives."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, ClassVar, Protocol, Self

from game.rules import Entries, Rules, Solution
from game.sizes import Size
from game.steps import Step

Tokens = Sequence[Sequence[str]]
"""A chart's squares in the written form, row by row."""


class Grade(StrEnum):
    """The lowest level of a game's explainer that finishes a chart."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


EASY_TO_HARD = (Grade.EASY, Grade.MEDIUM, Grade.HARD)
"""The grades that every game has, and among which a chart of no stated grade falls."""


class Match(IntEnum):
    """Whether one chart was made from another."""

    NONE = 0
    POSSIBLE = 1
    """They are alike, but so small that this may be chance."""
    SURE = 2


@dataclass(frozen=True, slots=True)
class Search:
    """Up to two solutions, and whether the search ended within its budget."""

    solutions: tuple[Solution, ...]
    within_budget: bool = True

    @property
    def count(self) -> int | None:
        """0, 1, 2 for two or more, or None for undecided."""
        found = len(self.solutions)
        return found if self.within_budget or found == 2 else None


class Grid(Hashable, Protocol):
    """A chart's clues. Immutable, and equal to any grid with the same clues."""

    kind: ClassVar[str]
    title: ClassVar[str]
    grades: ClassVar[tuple[Grade, ...]]
    generated_sizes: ClassVar[range]
    """The sides that a new chart may have."""
    generates_oblongs: ClassVar[bool]

    @classmethod
    def from_tokens(cls, tokens: Tokens) -> Self:
        """Build from rows of tokens in the written form, or raise ChartError."""

    @classmethod
    def generate(cls, size: Size, grade: Grade | None, seed: int) -> Self:
        """Make a chart with one solution: always the same one for the same arguments."""

    @property
    def tokens(self) -> tuple[tuple[str, ...], ...]:
        """The rows of tokens in the written form."""

    @property
    def rules(self) -> Rules: ...

    @property
    def layout(self) -> dict[str, Any]:
        """What drawing needs beside the rules, ready for JSON."""

    @property
    def fingerprint(self) -> str:
        """Text that is equal for two charts just when one is the other in disguise."""

    def likeness(self, solution: Solution) -> Callable[[Tokens, Solution], Match]:
        """A test of another chart's tokens and solution: would this one give it away?"""

    def name_cell(self, cell: int) -> str:
        """Its place in words, in lower case."""

    def check_fit_for_shelf(self) -> None:
        """Raise ChartError for a chart that can be solved but is not fit to be played."""

    def search(self) -> Search: ...

    def grade(self) -> Grade | None:
        """None where no level of the explainer finishes the chart without a trial."""

    def explain(self, entries: Entries) -> Iterator[Step]:
        """From right entries, lazily yield the simplest forced step, until the chart is full."""

    def candidates(self, entries: Entries) -> list[tuple[int, ...]]:
        """For each empty cell, the numbers that its own groups still allow; () for the others."""
