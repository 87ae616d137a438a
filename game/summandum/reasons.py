"""Sets out why a header can take no other number, or a number go in no other header."""

from collections.abc import Collection, Iterable, Sequence

from game.rules import Entries
from game.steps import Fact, Note
from game.summandum import facts
from game.summandum.clues import Link, follow

FEW = 4
"""Headers that one fact rules out for the same reason."""

Path = tuple[Link, ...]


def group_of(link: Link) -> int:
    return facts.EDGES + link.clue


class Reasons:
    """The facts that a board gives. Without `far`, they go no further than a header's own sums."""

    def __init__(
        self, links: Sequence[list[Link]], board: Entries, *, far: bool, is_supposed: bool = False
    ) -> None:
        self.links = links
        self.size = size = len(links) // 2
        self.board = board
        self.far = far
        self.is_supposed = is_supposed
        self.taken = [
            {number for number in edge if number is not None}
            for edge in (board[:size], board[size:])
        ]

    def supposing(self, entries: dict[int, int]) -> "Reasons":
        board = [entries.get(cell, number) for cell, number in enumerate(self.board)]
        return Reasons(self.links, board, far=self.far, is_supposed=True)

    def edge_holds(self, edge: int, notes: Iterable[Note]) -> Fact:
        numbers = tuple(sorted(self.taken[edge]))
        return facts.Taken(numbers, self.is_supposed, groups=(edge,), notes=tuple(notes))

    def narrow(self, cell: int, kept: Collection[int]) -> list[Fact]:
        """Leave a header only the kept numbers, by carrying candidates to it along its sums."""
        size, paths = self.size, self._paths(cell)
        involved, edges = self._witnesses(cell, paths, kept)
        known = dict.fromkeys(involved, tuple(range(size)))

        def keep(header: int, numbers: Collection[int]) -> Note:
            before = known[header]
            known[header] = left = tuple(number for number in before if number in numbers)
            return Note(header, left, tuple(number for number in before if number not in left))

        found = []
        for edge in edges:
            free = set(range(size)) - self.taken[edge]
            notes = [keep(header, free) for header in involved if header // size == edge]
            notes = [note if note.cell == cell else note._replace(struck=()) for note in notes]
            found.append(self.edge_holds(edge, notes))
        for source in reversed(involved[1:]):
            *way, link = paths[source]
            nearer, numbers = way[-1].other if way else cell, known[source]
            note = keep(nearer, {link.total - number for number in numbers})
            if note.struck:
                both, groups = (Note(source, numbers), note), (group_of(link),)
                found.append(
                    facts.Carry(source, numbers, nearer, link.total, groups=groups, notes=both)
                )
            if not note.left:
                break
        return found

    def corner(self, edge: int, number: int, kept: Collection[int]) -> list[Fact]:
        """Leave a number only the kept headers of its edge."""
        size = self.size
        cells = [cell for cell in range(edge * size, (edge + 1) * size) if self.board[cell] is None]
        notes = tuple(Note(cell, (number,)) for cell in cells)
        found: list[Fact] = [facts.Wanted(number, groups=(edge,), notes=notes)]
        clashes = {cell: self._clash(cell, number) for cell in cells if cell not in kept}
        for is_too_large in (True, False):
            near = [
                cell
                for cell, (link, *further) in clashes.items()
                if not further
                and (link.total < number if is_too_large else link.total - number >= size)
            ]
            while len(few := tuple(near[:FEW])) > 1:
                del near[:FEW]
                groups = (*(group_of(clashes.pop(cell)[0]) for cell in few), edge)
                notes = tuple(Note(cell, (), (number,)) for cell in few)
                found.append(
                    facts.OutOfReach(few, number, is_too_large, groups=groups, notes=notes)
                )
        found += (self._misfit(cell, number, path) for cell, path in clashes.items())
        return found if kept else [*found, facts.NoPlace(number, groups=(edge,))]

    def _misfit(self, cell: int, number: int, path: Path) -> Fact:
        entries = [(cell, number)]
        for link in path:
            entries.append((link.other, link.total - entries[-1][1]))
        last, forced = entries[-1]
        edges = {cell // self.size} | ({last // self.size} if 0 <= forced < self.size else set())
        groups = (*map(group_of, path), *sorted(edges))
        return facts.Misfit(tuple(entries), groups=groups, notes=(Note(cell, (), (number,)),))

    def _paths(self, cell: int) -> dict[int, Path]:
        """The sums that lead to each header in view, nearest first."""
        paths: dict[int, Path] = {cell: ()}
        reached = [cell]
        for header in reached:
            for link in self.links[header]:
                if link.other not in paths:
                    paths[link.other] = (*paths[header], link)
                    if self.far:
                        reached.append(link.other)
        return paths

    def _fits(self, cell: int, number: int) -> bool:
        return 0 <= number < self.size and number not in self.taken[cell // self.size]

    def _clash(self, cell: int, number: int) -> Path:
        """The way to the nearest header that cannot take what this entry would force on it."""
        forced = follow(self.links, cell, number)
        paths = self._paths(cell).items()
        return next(path for other, path in paths if not self._fits(other, forced[other]))

    def _witnesses(
        self, cell: int, paths: dict[int, Path], kept: Collection[int]
    ) -> tuple[list[int], list[int]]:
        """Few headers, nearest first, and the edges whose numbers it takes to rule out the rest."""
        size = self.size
        rivals = [follow(self.links, cell, number) for number in range(size) if number not in kept]

        def suffice(headers: Iterable[int], edges: Collection[int]) -> bool:
            barred = {h: self.taken[h // size] if h // size in edges else () for h in headers}
            return all(
                any(not 0 <= forced[h] < size or forced[h] in barred[h] for h in barred)
                for forced in rivals
            )

        edges = [edge for edge in (1 - cell // size, cell // size) if self.taken[edge]]
        nearest = {next(h for h in paths if not self._fits(h, forced[h])) for forced in rivals}
        involved = {cell} | {link.other for header in nearest for link in paths[header]}
        for header in reversed(paths):
            if header != cell and header in involved:
                rest = involved - {header}
                is_end = not any(link.other == header for h in rest for link in paths[h])
                if is_end and suffice(rest, edges):
                    involved = rest
        for edge in list(edges):
            if suffice(involved, [other for other in edges if other != edge]):
                edges.remove(edge)
        return [header for header in paths if header in involved], edges[::-1]
