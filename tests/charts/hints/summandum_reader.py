"""The sceptical reader's rules for Summandum's sentences."""

import re

from tests.charts.hints.reader import PARTS, Reader, sentence


class SummandumReader(Reader):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.size = len(self.numbers)
        self.edges = [group for group in self.rules.groups if group.distinct]
        self.sums = [group for group in self.rules.groups if not group.distinct]
        self.wanted = set()

    def speak_cell(self, cell):
        return f"{'column' if cell < self.size else 'row'} {cell % self.size + 1}"

    def speak_groups(self, indexes):
        *most, last = (self.rules.groups[index].total for index in indexes)
        if last is None:
            return ("the top edge", "the left edge")[indexes[0]]
        return f"the sums {', '.join(map(str, most))} and {last}" if most else f"the sum {last}"

    def edge_of(self, cell):
        return self.edges[cell // self.size]

    def shows_places(self, item):
        """While a number's place is sought, that number alone is drawn."""
        sought = {number for edge, number in self.wanted if item["cell"] in edge.cells}
        return bool(sought) and set(item["left"]) <= sought

    def is_forced(self, cell, number):
        edge = self.edge_of(cell)
        places = [other for other in edge.cells if number in self.known[other]]
        return super().is_forced(cell, number) or (
            (edge, number) in self.wanted and places == [cell]
        )

    def chain(self, cell, number, sums):
        values = {cell: number}
        for _ in sums:
            for group in sums:
                for one, other in (group.cells, group.cells[::-1]):
                    if one in values:
                        values.setdefault(other, group.total - values[one])
        return values

    def fits(self, cell, number):
        return all(
            value in self.numbers
            and self.board[header] in (None, value)
            and all(self.board[c] != value for c in self.edge_of(header).cells if c != header)
            for header, value in self.chain(cell, number, self.sums).items()
        )

    @sentence("Look at CELL")
    def look_at_header(self, cell):
        assert cell == self.hint["cell"]

    @sentence("Look at CELL, and at GROUP in its line")
    def look_at_sum(self, cell, group):
        assert cell == self.hint["cell"]
        assert cell in group.cells

    @sentence("Look along GROUP")
    def look_along_edge(self, edge):
        assert edge == self.edge_of(self.hint["cell"])

    @sentence("CELL and CELL add up to NUM")
    def add_up(self, cell, other, total):
        drawn = [self.rules.groups[item["group"]] for item in self.stage["groups"]]
        assert ({cell, other}, total) in [(set(group.cells), group.total) for group in drawn]
        self.pair, self.total = {cell, other}, total
        self.subtract(cell, other, total)

    @sentence("CELL is NUM, so CELL takes the rest: NUM − NUM")
    def takes_the_rest(self, other, number, cell, total, known):
        assert ({cell, other}, total) == (self.pair, self.total)
        assert self.board[other] == number == known

    @sentence("Both must be as ANY as a header can be")
    def extreme(self, size):
        number = {"small": 0, "large": self.size - 1}[size]
        assert all(self.known[cell] == {number} for cell in self.pair)

    @sentence("GROUP ANY LIST, and takes no number twice")
    def taken(self, edge, verb, numbers):
        assert verb == ("would then have" if self.supposed else "already has")
        assert numbers <= {self.board[cell] for cell in edge.cells}
        for cell in edge.cells:
            if cell not in self.supposed:
                holders = {self.board[other] for other in edge.cells if other != cell}
                self.known[cell] -= numbers & holders
        self.just_taken = numbers

    @sentence("Any other header there must be LIST")
    def unused(self, numbers):
        assert numbers == self.numbers - self.just_taken

    @sentence("GROUP must have the number NUM somewhere")
    def must_have(self, edge, number):
        assert number in self.numbers
        drawn = {
            item["cell"] for item in self.stage.get("candidates", ()) if number in item["left"]
        }
        assert drawn >= {cell for cell in edge.cells if self.board[cell] is None}
        self.wanted.add((edge, number))

    @sentence("No other place on GROUP can take it, so CELL is NUM")
    def only_place(self, edge, cell, number):
        assert (edge, number) in self.wanted
        assert [other for other in edge.cells if number in self.known[other]] == [cell]
        self.answer(cell, number)

    @sentence("The NUM is too ANY for ANY: GROUP would each need a header ANY NUM")
    def out_of_reach(self, number, size, names, sums, side, limit):
        assert (size, side, limit) in {("large", "below", 0), ("small", "above", self.size - 1)}
        for cell, group in zip(self.cells(names), sums, strict=True):
            assert cell in group.cells
            assert group.total - number < 0 if side == "below" else group.total - number > limit
            self.known[cell].discard(number)

    @sentence("Try NUM in CELL, and follow GROUP: CELL would be NUM")
    def try_number(self, number, cell, sums, last, forced):
        self.tried = self.chain(cell, number, sums if isinstance(sums, list) else [sums])
        assert self.tried[last] == forced
        self.misfit = cell, number, last, forced

    @sentence("That would be a second NUM on GROUP")
    def second(self, repeated, edge):
        cell, number, last, forced = self.misfit
        assert (repeated, edge) == (forced, self.edge_of(last))
        assert forced in {self.board[other] for other in edge.cells if other != last}
        self.known[cell].discard(number)

    @sentence("But headers only go from 0 to NUM")
    def out_of_range(self, most):
        cell, number, _, forced = self.misfit
        assert most == self.size - 1
        assert forced not in self.numbers
        self.known[cell].discard(number)

    @sentence("That leaves no place for NUM on GROUP")
    def no_place(self, number, edge):
        assert not any(number in self.known[cell] for cell in edge.cells)
        self.is_dead_end = True

    @sentence("Subtraction then gives ANY")
    def follows(self, entries):
        values = {}
        for entry in self.supposed.items():
            values |= self.chain(*entry, self.sums)
        for name, number in re.findall(rf"({PARTS['CELL']}) = (\d+)", entries):
            assert values[self.cell(name)] == int(number)
            self.enter(self.cell(name), int(number))

    @sentence("Following the sums, CELL can then only be NUM")
    def forced_number(self, cell, number):
        assert not any(self.fits(cell, other) for other in self.numbers - {number})
        self.enter(cell, number)

    @sentence("Following the sums, only CELL can then take its edge’s NUM")
    def forced_place(self, cell, number):
        assert not any(
            self.fits(other, number) for other in self.edge_of(cell).cells if other != cell
        )
        self.enter(cell, number)

    @sentence("Here is one of those trials")
    def example(self):
        assert self.is_dead_end
