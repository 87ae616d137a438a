"""The colours, marks and letters by which a hint points at the board."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, TypeVar

from django.utils.functional import Promise
from django.utils.translation import pgettext_lazy


class Colour(NamedTuple):
    code: str
    mark: str
    name: Promise


# Red is for faults, and yellow for the selected cell's clues.
COLOURS = (
    Colour("blue", "●", pgettext_lazy("of a run or a sum", "blue")),
    Colour("orange", "▲", pgettext_lazy("of a run or a sum", "orange")),
    Colour("green", "■", pgettext_lazy("of a run or a sum", "green")),
    Colour("purple", "◆", pgettext_lazy("of a run or a sum", "purple")),
    Colour("pink", "★", pgettext_lazy("of a run or a sum", "pink")),
    Colour("brown", "✚", pgettext_lazy("of a run or a sum", "brown")),
)
# I and O would pass for numbers.
LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"

Thing = TypeVar("Thing", bound=Hashable)
Label = TypeVar("Label")


class Labels(Generic[Thing, Label]):
    """A thing keeps its label until they run out and it is the one longest unmentioned."""

    def __init__(self, labels: Sequence[Label]) -> None:
        self._labels = labels
        self._held: dict[Thing, Label] = {}
        self._mentioned: dict[Thing, Label] = {}

    def of(self, thing: Thing) -> Label:
        held = self._held
        if thing in held:
            label = held.pop(thing)
        elif len(held) < len(self._labels):
            label = self._labels[len(held)]
        else:
            label = held.pop(next(iter(held)))
        held[thing] = self._mentioned[thing] = label
        return label

    def collect(self) -> dict[Thing, Label]:
        """Those mentioned since the last call."""
        mentioned, self._mentioned = self._mentioned, {}
        return mentioned


class Marks:
    """Of one hint. Several groups that are spoken of together share a colour."""

    def __init__(self) -> None:
        self.colours: Labels[tuple[int, ...], Colour] = Labels(COLOURS)
        self.letters: Labels[int, str] = Labels(LETTERS)
