from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.grid import Grid


class LineFormat(NamedTuple):
    """A game's own way to export its charts, one a line."""

    title: str
    suffix: str
    write: Callable[[Grid], str]


@dataclass(frozen=True, slots=True)
class Game:
    grid: type[Grid]
    introduction: str
    printed_rules: str
    # For free play and races. The pool keeps each in every grade.
    sizes: tuple[int, ...]
    usual_size: int
    # Smaller sizes have too few charts to promise one that nobody has seen.
    smallest_unseen_size: int
    # Monday to Sunday.
    daily_sizes: tuple[int, ...]
    # The description of the shipped shelf of each size.
    shelves: dict[int, str]
    shows_grades: bool
    exports: Mapping[str, LineFormat] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.grid.title

    @property
    def race_sizes(self) -> tuple[int, ...]:
        return tuple(size for size in self.sizes if size >= self.smallest_unseen_size)
