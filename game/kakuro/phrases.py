"""The parts from which explanations are put together."""

from collections import Counter
from collections.abc import Iterable

from game.kakuro.digits import DIGITS
from game.kakuro.pattern import name_place
from game.kakuro.position import Position
from game.prose import listed

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def either(mask: int) -> str:
    digits = DIGITS[mask]
    if len(digits) > 3 and digits[-1] - digits[0] == len(digits) - 1:
        return f"{digits[0]} to {digits[-1]}"
    return listed(digits, "or")


def addition(digits: Iterable[int]) -> str:
    return "+".join(map(str, digits))


def list_sets(sets: Iterable[int], conjunction: str = "or") -> str:
    return listed((addition(DIGITS[digits]) for digits in sets), conjunction)


def count_cells(count: int) -> str:
    return f"{_NUMBERS[count]} {'cell' if count == 1 else 'cells'}"


class Names:
    """Calls runs by their clues, with the clue's place where two in one hint sound alike."""

    def __init__(self, position: Position, runs: Iterable[int]) -> None:
        self.position = position
        self.runs = [run for run in dict.fromkeys(runs) if position.clues[run] is not None]
        self._uses = Counter(map(self._short, self.runs))

    def _short(self, run: int) -> str:
        return f"the {self.position.clues[run]} {self.position.pattern.runs[run].direction}"

    def run(self, run: int) -> str:
        name = self._short(run)
        if self._uses[name] > 1:
            return f"{name} ({name_place(self.position.pattern.runs[run].clue_place)})"
        return name

    def cell(self, cell: int, run: int, subject: int) -> str:
        """A cell of the run that is being spoken of, in a hint about the `subject` cell."""
        if cell == subject:
            return "this cell"
        crossing = self.position.crossing(cell, run)
        if self.position.clues[crossing] is None:
            return f"its cell at {name_place(self.position.pattern.places[cell])}"
        return f"its cell in {self.run(crossing)}"

    def need(self, run: int) -> str:
        position = self.position
        count, placed = len(position.empty[run]), position.placed(run)
        if not placed:
            return f"{self.run(run)} has {count_cells(count)}"
        return (
            f"{self.run(run)} has {listed(placed)}, so it needs {position.need(run)} more "
            f"from {count_cells(count)}"
        )

    @property
    def groups(self) -> tuple[int, ...]:
        """The runs as indexes in `Rules.groups`, which leaves out those with no clue."""
        return tuple(run - self.position.clues[:run].count(None) for run in self.runs)
