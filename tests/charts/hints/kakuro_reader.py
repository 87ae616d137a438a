"""The sceptical reader's rules for Kakuro's sentences."""

import re
from itertools import combinations, product

from tests.charts.hints.reader import PARTS, Reader, sentence
from tests.game.kakuro.reference import can_fill


def as_list(runs):
    return runs if isinstance(runs, list) else [runs]


def check_sum(text, numbers):
    """Worked in full, or by its two ends."""
    terms = [str(number) for number in numbers]
    ways = ("+".join(terms), f"{terms[0]}+…+{terms[-1]}")
    assert text in ([f"{way} = {sum(numbers)}" for way in ways] if terms[1:] else terms)


class KakuroReader(Reader):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.remainders, self.needed, self.equations = {}, set(), []

    def speak_cell(self, cell):
        row, column = self.layout["places"][cell]
        return f"the cell at row {row + 1}, column {column + 1}"

    def speak_groups(self, indexes):
        *most, last = map(self.speak_run, indexes)
        return f"{', '.join(most)} and {last}" if most else last

    def speak_run(self, index):
        run, across = self.rules.groups[index], self.layout["across"]
        row, column = self.layout["places"][run.cells[0]]
        way, row, column = (
            ("across", row + 1, column) if index < across else ("down", row, column + 1)
        )
        alike = [
            other
            for other in self.hint["groups"]
            if (self.rules.groups[other].total, other < across) == (run.total, index < across)
        ]
        place = rf"( \(row {row}, column {column}\))"
        return f"the {run.total} {way}{place}{'?' if len(alike) == 1 else ''}"

    def can_fill(self, run, limits):
        options = tuple(frozenset(self.known[c] & limits.get(c, self.numbers)) for c in run.cells)
        return can_fill(run.total, options)

    def fillings(self, cells, total, start=()):
        if not cells:
            return [] if total else [start]
        digits = (digit for digit in self.known[cells[0]] - set(start) if digit <= total)
        return [way for d in digits for way in self.fillings(cells[1:], total - d, (*start, d))]

    def sets(self, run):
        placed, cells, total = self.remainders[run]
        ways = combinations(sorted(self.numbers - set(placed)), len(cells))
        return [digits for digits in ways if sum(digits) == total]

    def keep_sets(self, run, sets):
        for cell in self.remainders[run][1]:
            self.known[cell] &= set().union(*sets)

    @sentence("Look at GROUP(?: and the runs that cross it)?")
    def look_at_run(self, run):
        assert self.hint["cell"] in run.cells

    @sentence("Look at CELL, where GROUP crosses GROUP")
    def look_at_crossing(self, cell, run, other):
        assert set(run.cells) & set(other.cells) == {cell} == {self.hint["cell"]}

    @sentence("Start at GROUP, and work towards CELL")
    def look_along_chain(self, run, cell):
        assert (
            run == self.rules.groups[self.hint["stages"][2]["groups"][0]["group"]]
            or self.hint["idea"] == "trial"
        )
        assert cell == self.hint["cell"]

    @sentence("CELL is the whole of GROUP, so it equals the clue")
    def whole_run(self, cell, run):
        assert run.cells == (cell,)
        self.known[cell] &= {run.total}

    @sentence("GROUP must make NUM, and already has SUMS")
    def nearly_full(self, run, total, sums):
        assert total == run.total
        assert sums == [tuple(self.board[cell] for cell in run.cells if self.board[cell])]
        self.run = run

    @sentence("CELL takes the rest: NUM − NUM")
    def takes_the_rest(self, cell, total, known):
        assert cell in self.run.cells
        assert total == self.run.total
        assert known == sum(self.board[other] for other in self.run.cells if other != cell)
        self.known[cell] &= {total - known}

    @sentence("GROUP makes NUM in NUM cells")
    def whole_sum(self, run, total, count):
        assert (run.total, len(run.cells)) == (total, count)
        self.run, self.remainders[run], self.by_candidates = run, ((), run.cells, total), False

    @sentence("GROUP has SUMS, which leaves NUM for its other NUM cells")
    def remainder(self, run, sums, total, count):
        (placed,), cells = sums, tuple(self.stage["shaded"])
        assert placed == tuple(self.board[cell] for cell in run.cells if cell not in cells)
        assert set(cells) < set(run.cells)
        assert (run.total - sum(placed), len(cells)) == (total, count)
        self.run, self.remainders[run], self.by_candidates = run, (placed, cells, total), False

    @sentence("With no repeat, that can only be SUMS")
    def few_sets(self, sets):
        assert sets == self.sets(self.run)
        self.keep_sets(self.run, sets)

    @sentence("As before, GROUP is completed only by SUMS")
    def recalled_sets(self, run, sets):
        self.run = run
        self.few_sets(sets)

    @sentence("Many sets do that, so pencil in all their digits: LIST")
    def many_sets(self, digits):
        sets = self.sets(self.run)
        assert len(sets) > 3
        assert digits == set().union(*sets)
        self.keep_sets(self.run, sets)

    @sentence("With LIST in CELL, it would have to repeat a digit")
    def no_set(self, digits, cell):
        assert cell in self.remainders[self.run][1]
        assert not digits & set().union(*self.sets(self.run))
        self.known[cell] -= digits

    @sentence("The cells of GROUP must make NUM")
    def cells_make(self, run, total):
        assert total == run.total
        self.run, self.by_candidates = run, True

    @sentence("CELL is at ANY NUM, as the ANY at ANY SUMS")
    def bound(self, cell, side, limit, subject, extreme, sums):
        (others,), sign = sums, 1 if extreme == "least" else -1
        assert subject == ("other is" if len(others) == 1 else "others make")
        assert {extreme, side} == {"least", "most"}
        if self.by_candidates:
            cells, total = self.run.cells, self.run.total
            for other, digit in zip((c for c in cells if c != cell), others, strict=True):
                assert all(sign * known >= sign * digit for known in self.known[other])
        else:
            placed, cells, total = self.remainders[self.run]
            unused = sorted(self.numbers - set(placed))[::sign]
            assert sorted(others) == sorted(unused[: len(cells) - 1])
        assert cell in cells
        assert limit == total - sum(others)
        self.known[cell] = {digit for digit in self.known[cell] if sign * digit <= sign * limit}

    @sentence("GROUP already has LIST, and no digit may repeat")
    def repeats(self, run, digits):
        assert digits <= {self.board[cell] for cell in run.cells}
        for cell in run.cells:
            self.known[cell] -= digits - {self.board[cell]}

    @sentence("Every set that GROUP can use has the digit NUM in it")
    def needs(self, run, digit):
        assert not self.can_fill(run, dict.fromkeys(run.cells, self.numbers - {digit}))
        self.needed.add((run, digit))

    @sentence(r"Where can that NUM go\?")
    def where(self, digit):
        assert digit in {needed for _, needed in self.needed}

    @sentence("In GROUP, only CELL can take that NUM")
    def only_place(self, run, cell, digit):
        assert (run, digit) in self.needed
        assert cell in run.cells
        assert not any(digit in self.known[other] for other in run.cells if other != cell)
        self.known[cell] &= {digit}

    @sentence("In GROUP, CELL and CELL make NUM")
    def partners(self, run, cell, other, total):
        rest = [self.board[c] for c in run.cells if c not in (cell, other)]
        assert len(rest) == len(run.cells) - 2
        assert total == run.total - sum(rest)
        self.subtract(cell, other, total)

    @sentence("In GROUP, ANY must (?:be|share) LIST(?:, which may not repeat| between them)")
    def locked(self, run, names, digits):
        cells = set(self.cells(names))
        assert cells < set(run.cells)
        assert len(cells) == len(digits)
        assert all(self.known[cell] <= digits for cell in cells)
        for cell in set(run.cells) - cells:
            self.known[cell] -= digits

    @sentence("From ANY, GROUP can now make NUM only as SUMS")
    def only_fillings(self, way, run, total, ways):
        (top, _), (bottom, _) = (self.layout["places"][run.cells[end]] for end in (0, -1))
        assert way == ("left to right" if top == bottom else "top to bottom")
        assert {total} == {run.total} == set(map(sum, ways))
        assert set(self.fillings(run.cells, total)) <= set(ways)
        for cell, digits in zip(run.cells, zip(*ways, strict=True), strict=True):
            self.known[cell] &= set(digits)

    @sentence("Of the sets for GROUP, only SUMS still fits? the candidates")
    def fitting_sets(self, run, sets):
        assert set(sets) < set(self.sets(run))
        for digits in set(self.sets(run)) - set(sets):
            assert not self.can_fill(run, dict.fromkeys(self.remainders[run][1], frozenset(digits)))
        self.keep_sets(run, sets)

    @sentence(
        "With LIST in CELL, the other candidates in GROUP cannot bring it to NUM without a repeat"
    )
    def no_filling(self, digits, cell, run, total):
        assert total == run.total
        assert not self.can_fill(run, {cell: digits})
        self.known[cell] -= digits

    @sentence("Now GROUP breaks: these candidates cannot make NUM")
    def breaks(self, run, total):
        assert total == run.total
        assert not self.can_fill(run, {})
        self.is_dead_end = True

    @sentence("Watch GROUP as you try them")
    def watch(self, run):
        assert self.is_dead_end

    @sentence("Look at the shaded region, and work towards CELL")
    def look_at_region(self, cell):
        assert self.stage["shaded"] == self.hint["stages"][2]["shaded"]
        assert cell == self.hint["cell"]

    @sentence("The shaded region is every cell that is in both GROUP and GROUP")
    def region(self, across, down):
        one, other = ({c for run in as_list(runs) for c in run.cells} for runs in (across, down))
        self.region_cells, self.totals = one & other, []
        assert self.region_cells == set(self.stage["shaded"])

    @sentence("GROUP (?:has the clue|have the clues) ANY")
    def region_clues(self, runs, clues):
        self.runs = as_list(runs)
        check_sum(clues, [run.total for run in self.runs])

    def add_up_region(self, names):
        """Note the total of the region and these ties, and give the runs' other digits."""
        ties, cells = self.cells(names), [cell for run in self.runs for cell in run.cells]
        assert set(self.stage["shaded"]) == self.region_cells
        assert len(cells) == len(set(cells))
        assert self.region_cells.isdisjoint(ties)
        assert self.region_cells.union(ties) <= set(cells)
        placed = [self.board[cell] for cell in cells if cell not in self.region_cells.union(ties)]
        assert None not in placed
        self.totals.append((sum(run.total for run in self.runs) - sum(placed), ties))
        return placed

    @sentence("Take away the digits outside the region, ANY, and NUM is left for the shaded ANY")
    def region_remainder(self, placed, total, names):
        check_sum(placed, self.add_up_region(names))
        assert total == self.totals[-1][0]

    @sentence("That is the total of the shaded ANY")
    def region_total(self, names):
        assert not self.add_up_region(names)

    @sentence("The shaded region is in both totals, so it cancels out")
    def region_cancels(self):
        assert len(self.totals) == 2

    def signs(self, equation):
        terms = re.findall(f"([+−]) ({PARTS['CELL']})", f"+ {equation}")
        return {self.cell(name): 1 if sign == "+" else -1 for sign, name in terms}

    def fit_ties(self, signs, result):
        ways = [
            digits
            for digits in product(*(self.known[cell] for cell in signs))
            if sum(s * digit for s, digit in zip(signs.values(), digits, strict=True)) == result
        ]
        for at, cell in enumerate(signs):
            self.known[cell] = {digits[at] for digits in ways}

    @sentence("Subtracting gives ANY = NUM − NUM(?: = NUM)?")
    def region_difference(self, equation, larger, smaller, result):
        signs = self.signs(equation)
        added, taken = ([cell for cell in signs if signs[cell] == sign] for sign in (1, -1))
        assert sorted(self.totals) == sorted([(larger, added), (smaller, taken)])
        assert result == (larger - smaller if len(signs) > 1 else None)
        self.equations.append((signs, larger - smaller))
        if len(signs) == 1:
            self.fit_ties(*self.equations[-1])

    @sentence("The region showed that ANY = NUM")
    def region_showed(self, equation, result):
        assert (self.signs(equation), result) in self.equations
        self.fit_ties(self.signs(equation), result)
