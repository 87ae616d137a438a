"""Says why a header can take no other number, or a number go in no other header."""

from collections import defaultdict
from collections.abc import Collection

from game.prose import listed
from game.summandum import phrases
from game.summandum.clues import Link, bits, follow
from game.summandum.position import Position

FEW = 4
"""Longer lists of details are summed up."""


class Argument:
    """The sentences of one hint, and the groups that they rest on.

    An argument looks either only at the sums in a header's own line, or `far`, along its chain.
    """

    def __init__(self, position: Position, *, far: bool) -> None:
        self.position = position
        self.size = position.cover.size
        self.links = position.cover.links
        self.far = far
        self.parts: list[str] = []
        self.groups: set[int] = set()

    def header(self, cell: int) -> str:
        return phrases.header(self.size, cell)

    def cite_edge(self, cell: int) -> str:
        self.groups.add(cell // self.size)
        return phrases.edge(self.size, cell)

    def cite_clue(self, link: Link) -> None:
        self.groups.add(2 + link.clue)

    def cite_chain(self, cell: int) -> None:
        for member in follow(self.links, cell, 0):
            for link in self.links[member]:
                self.cite_clue(link)

    def narrow(self, cell: int, kept: Collection[int]) -> None:
        """Rule out every number but the kept ones for this header."""
        size, name = self.size, self.header(cell)
        lacking = list(bits(self.position.lacking(cell)))
        bounds, witnesses, span = self._bounds(cell, lacking)
        clashes: defaultdict[int, list[int]] = defaultdict(list)
        for value in lacking:
            if value in span and value not in kept:
                clashes[self._culprit(cell, value)[0]].append(value)
        self._introduce(cell, [*witnesses, *clashes])
        self.parts += bounds
        taken = [value for value in span if value not in lacking]
        if len(taken) > len(lacking):
            self.parts.append(f"{self.cite_edge(cell)} lacks only {listed(lacking)}")
        elif taken:
            self.parts.append(f"{self.cite_edge(cell)} already has {listed(taken)}")
        for other, values in clashes.items():
            forced = (self._reach(cell, value)[other] for value in values)
            self.parts.append(
                f"with {listed(values, 'or')} in {name}, {phrases.header(size, other)} would be "
                f"{listed(forced, 'or')}, which {self.cite_edge(other)} already has"
            )

    def corner(self, cell: int, value: int) -> None:
        """Rule out every other header of the edge for this number."""
        size = self.size
        self.parts.append(f"{self.cite_edge(cell)} needs its {value} somewhere")
        if self.far:
            self.parts.append("follow the sums from each of its empty headers")
        faults: defaultdict[str, dict[int, str]] = defaultdict(dict)
        for rival in sorted(self.position.empty_cells()):
            if rival != cell and rival // size == cell // size:
                other, forced = self._culprit(rival, value)
                self._trace(rival, other)
                faults[self._fault(other, forced)][rival] = phrases.placed(size, other, forced)
        for fault, cases in faults.items():
            first = next(iter(cases))
            details = (
                listed(cases.values(), "or")
                if len(cases) <= FEW
                else f"{self.header(first)}, for one, would force {cases[first]}"
            )
            self.parts.append(
                f"putting it in {phrases.headers(size, list(cases), 'or')} would force "
                f"{fault} ({details})"
            )

    def _fault(self, cell: int, value: int) -> str:
        if value < 0:
            return "a number below 0"
        if value >= self.size:
            return f"a number above {self.size - 1}"
        return f"a repeat on {self.cite_edge(cell)}"

    def _reach(self, cell: int, value: int) -> dict[int, int]:
        """The other headers in view, with the numbers that this entry would force on them."""
        if not self.far:
            return {link.other: link.total - value for link in self.links[cell]}
        forced = follow(self.links, cell, value)
        del forced[cell]
        return forced

    def _culprit(self, cell: int, value: int) -> tuple[int, int]:
        """The nearest header in view that cannot take what this entry would force on it."""
        return next(
            (other, forced)
            for other, forced in self._reach(cell, value).items()
            if forced < 0 or not self.position.lacking(other) >> forced & 1
        )

    def _bounds(self, cell: int, lacking: list[int]) -> tuple[list[str], list[int], range]:
        """Sentences on the least and the most a header can be, who sets those, and what is left."""
        most = self.size - 1
        floors, ceilings = [(0, cell, "")], [(most, cell, "")]
        for other, at_zero in self._reach(cell, 0).items():
            if other // self.size == cell // self.size:
                floors.append((-at_zero, other, "below 0"))
                ceilings.append((most - at_zero, other, f"above {most}"))
            else:
                floors.append((at_zero - most, other, f"above {most}"))
                ceilings.append((at_zero, other, "below 0"))
        floor = max(floors, key=lambda bound: bound[0])
        ceiling = min(ceilings, key=lambda bound: bound[0])
        parts, witnesses, ends = [], [], [0, most]
        for end, ((limit, other, beyond), word) in enumerate(((floor, "least"), (ceiling, "most"))):
            if any(value > limit if end else value < limit for value in lacking):
                parts.append(
                    f"{self.header(other)} cannot go {beyond}, "
                    f"so {self.header(cell)} is at {word} {limit}"
                )
                witnesses.append(other)
                ends[end] = limit
        return parts, witnesses, range(ends[0], ends[1] + 1)

    def _trace(self, cell: int, target: int) -> dict[int, Link]:
        """Cite the clues between two headers. Gives each header on the way its link back."""
        order = list(follow(self.links, cell, 0))
        way = {}
        while target != cell:
            way[target] = link = min(self.links[target], key=lambda link: order.index(link.other))
            self.cite_clue(link)
            target = link.other
        return way

    def _introduce(self, cell: int, witnesses: list[int]) -> None:
        """State the sums that tie this header to those that the argument will call on."""
        way = {other: link for end in witnesses for other, link in self._trace(cell, end).items()}
        if not way:
            return
        if all(link.other == cell for link in way.values()):
            sums = (f"{link.total} with {self.header(other)}" for other, link in way.items())
            self.parts.append(f"{self.header(cell)} adds up to {listed(sums)}")
            return
        self.parts.append(f"write x for {self.header(cell)}")
        for other, at_zero in follow(self.links, cell, 0).items():
            if other in way:
                same_edge = other // self.size == cell // self.size
                sign = "−" if at_zero < 0 else "+"
                formula = f"x {sign} {abs(at_zero)}" if same_edge else f"{at_zero} − x"
                self.parts.append(
                    f"the sum {way[other].total} makes {self.header(other)} equal {formula}"
                )
