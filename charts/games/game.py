from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

from game.grid import Grade, Grid
from game.sizes import Size, dimensions, sides


class LineFormat(NamedTuple):
    """A game's own way to export its charts, one a line."""

    title: str
    suffix: str
    write: Callable[[Grid], str]


class Discipline(NamedTuple):
    """What the charts of a sprint have in common."""

    grid: type[Grid]
    size: int
    grade: Grade
    # A narrow band about the median of `game.effort`, so that luck is small.
    efforts: range

    @property
    def kind(self) -> str:
        return self.grid.kind

    @property
    def key(self) -> str:
        return f"{self.kind}-{self.size}"

    def __str__(self) -> str:
        return f"{gettext(self.grid.title)} {dimensions(self.size)}"


@dataclass(frozen=True, slots=True)
class Game:
    grid: type[Grid]
    # Its title, marked for translation.
    name: str
    introduction: StrOrPromise
    printed_rules: StrOrPromise
    # For free play and races. The pool keeps each in every grade of the game.
    sizes: tuple[Size, ...]
    usual_size: int
    # Smaller sizes have too few charts to promise one that nobody has seen.
    smallest_unseen_size: int
    # Monday to Sunday.
    daily_sizes: tuple[int, ...]
    # The description of the shipped shelf of each size.
    shelves: dict[int, StrOrPromise]
    shows_grades: bool
    disciplines: tuple[Discipline, ...]
    # The same of the shipped shelves that each hold one grade, in several sizes.
    graded_shelves: Mapping[Grade, StrOrPromise] = field(default_factory=dict)
    exports: Mapping[str, LineFormat] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return gettext(self.name)

    @property
    def race_sizes(self) -> tuple[Size, ...]:
        return tuple(size for size in self.sizes if min(sides(size)) >= self.smallest_unseen_size)
