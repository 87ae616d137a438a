"""Makes charts that the ideas of one grade finish, and in which no clue is spare.

Thinning a chart until no clue is spare nearly always leaves a large one that needs guessing. So the
generator walks among charts that the ideas do finish: it drops a spare clue where they can do
without it, and else trades it for another, until every clue is needed.
"""

from random import Random

from game.grid import EASY_TO_HARD, Grade
from game.rules import Solution
from game.summandum.clues import Clue, follow
from game.summandum.cover import Cover
from game.summandum.ideas import deduce
from game.summandum.position import Position
from game.summandum.scattering import is_a_headers_only_clue, scatter, without_two_lines
from game.summandum.solver import search

MOVES_PER_WALK = 150
TRADES_TRIED = 6
STALLS_BEFORE_A_NUDGE = 3
# Below this size a walk from one chain is quick, and reaches more kinds of chart.
SCATTERED_FROM = 13


def generate(size: int, grade: Grade | None, seed: int) -> list[Clue]:
    random = Random(f"{size} {grade} {seed}")
    while True:
        walk = _Walk(size, grade, random)
        if walk.run() and grade in (None, walk.deduce(walk.clues)[1]):
            return sorted(walk.clues)


class _Walk:
    def __init__(self, size: int, grade: Grade | None, random: Random) -> None:
        self.size = size
        self.random = random
        top, left = (random.sample(range(size), size) for _ in range(2))
        sums = [Clue(r, c, left[r] + top[c]) for r in range(size) for c in range(size)]
        self.is_scattered = size >= SCATTERED_FROM
        self.sums = without_two_lines(size, sums, random) if self.is_scattered else sums
        self.limit = grade or (random.choice(EASY_TO_HARD) if self.is_scattered else Grade.HARD)
        self.clues = (
            scatter(size, self.sums, self.limit, random) if self.is_scattered else self._one_chain()
        )
        self.rivals: dict[Clue, Solution] = {}
        """For clues known to be needed, a second solution that only this clue rules out."""

    def deduce(self, clues: list[Clue]) -> tuple[Position, Grade]:
        return deduce(Position.start(Cover(self.size, clues)), self.limit)

    def run(self) -> bool:
        """Whether the walk reached a chart with no spare clue."""
        if not self._finishes(self.clues):
            return False
        for clue in self._shuffled(self.clues):
            if not self._is_plainly_needed(clue) and self._finishes(rest := self._without(clue)):
                self.clues = rest
        stalls = 0
        for _ in range(MOVES_PER_WALK):
            spare = next(filter(self._is_spare, self._shuffled(self.clues)), None)
            if spare is None:
                return True
            stalls = 0 if self._shed(spare) else stalls + 1
            if stalls == STALLS_BEFORE_A_NUDGE:
                self._add(self.random.choice([s for s in self.sums if s not in self.clues]))
                stalls = 0
        return False

    def _one_chain(self) -> list[Clue]:
        """Random clues that tie all the headers together, with no loop."""
        chain_of = list(range(2 * self.size))
        clues = []
        for clue in self._shuffled(self.sums):
            kept, joined = chain_of[clue.column], chain_of[self.size + clue.row]
            if kept != joined:
                chain_of = [kept if chain == joined else chain for chain in chain_of]
                clues.append(clue)
        return clues

    def _is_plainly_needed(self, clue: Clue) -> bool:
        return self.is_scattered and is_a_headers_only_clue(clue, self.clues)

    def _is_spare(self, clue: Clue) -> bool:
        if self._is_plainly_needed(clue):
            return False
        if clue not in self.rivals:
            for solution in search(self.size, self._without(clue)).solutions:
                if not clue.holds_in(solution):
                    self.rivals[clue] = solution
        return clue not in self.rivals

    def _shed(self, spare: Clue) -> bool:
        """Drop the clue, or trade it for one that ties its loose ends to an unsolved header."""
        size, rest = self.size, self._without(spare)
        stuck, _ = self.deduce(rest)
        if not stuck.needs:
            self.clues = rest
            return True
        links = stuck.cover.links
        loose = follow(links, spare.column, 0) | follow(links, size + spare.row, 0)
        empty = set(stuck.empty_cells())
        trades = [
            clue
            for clue in self.sums
            if (clue.column in loose and size + clue.row in empty)
            or (clue.column in empty and size + clue.row in loose)
            if clue not in self.clues
        ]
        for trade in self._shuffled(trades)[:TRADES_TRIED]:
            if self._finishes([*rest, trade]):
                self.clues = rest
                self._add(trade)
                return True
        return False

    def _add(self, clue: Clue) -> None:
        self.clues.append(clue)
        self.rivals = {known: rival for known, rival in self.rivals.items() if clue.holds_in(rival)}

    def _finishes(self, clues: list[Clue]) -> bool:
        return not self.deduce(clues)[0].needs

    def _without(self, clue: Clue) -> list[Clue]:
        return [other for other in self.clues if other != clue]

    def _shuffled(self, clues: list[Clue]) -> list[Clue]:
        return self.random.sample(clues, len(clues))
