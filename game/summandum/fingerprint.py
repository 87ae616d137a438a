"""One name for all disguises of a chart: reordered, transposed, or with each h as N−1−h."""

from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from game.summandum.clues import Clue, Link, link_headers

Form = tuple[tuple[int, int, int], ...]
Ranks = list[int]


def fingerprint(size: int, clues: Sequence[Clue]) -> str:
    mirrored = [Clue(row, column, 2 * (size - 1) - total) for row, column, total in clues]
    forms = (
        _Ordering(link_headers(size, disguise)).least_form([first] * size + [1 - first] * size)
        for disguise in (clues, mirrored)
        for first in (0, 1)
    )
    return sha256(repr((size, min(forms))).encode()).hexdigest()


class _Ordering:
    """Finds an order of the headers that depends on the clues alone.

    Headers are ranked by their clues, then by their neighbours' ranks, and so on. In a chart with
    one solution that parts them all. Elsewhere each way to break a tie is tried, skipping those
    that a symmetry already met shows to be alike.
    """

    def __init__(self, links: list[list[Link]]) -> None:
        self.links = links
        self.orders: dict[Form, tuple[list[int], Ranks]] = {}
        self.symmetries: list[list[int]] = []

    def least_form(self, ranks: Ranks) -> Form:
        self._break_ties(ranks, [])
        return min(self.orders)

    def _refine(self, ranks: Ranks) -> Ranks:
        while True:
            traits = [
                (rank, tuple(sorted([(total, ranks[other]) for other, total, _ in links])))
                for rank, links in zip(ranks, self.links, strict=True)
            ]
            order = {trait: rank for rank, trait in enumerate(sorted(set(traits)))}
            settled = len(order) == len(set(ranks))
            ranks = [order[trait] for trait in traits]
            if settled:
                return ranks

    def _break_ties(self, ranks: Ranks, path: list[int]) -> int:
        """Returns the length of the path from which the search should go on."""
        ranks = self._refine(ranks)
        tie = min((rank for rank, count in Counter(ranks).items() if count > 1), default=None)
        if tie is None:
            return self._record(ranks, path)
        tied = [header for header, rank in enumerate(ranks) if rank == tie]
        if len({tuple(link[:2] for link in self.links[header]) for header in tied}) == 1:
            # Lines with the very same clues can stand in any order.
            parted = [rank * 64 + (rank == tie) * header for header, rank in enumerate(ranks)]
            return min(len(path), self._break_ties(parted, path + tied))
        tried: list[int] = []
        for header in tied:
            if header not in self._images(tried, path):
                tried.append(header)
                parted = [2 * rank + (other != header) for other, rank in enumerate(ranks)]
                if (depth := self._break_ties(parted, [*path, header])) < len(path):
                    return depth
        return len(path)

    def _record(self, ranks: Ranks, path: list[int]) -> int:
        form = tuple(
            sorted(
                (ranks[header], ranks[other], total)
                for header, links in enumerate(self.links)
                for other, total, _ in links
            )
        )
        earlier_path, earlier_ranks = self.orders.setdefault(form, (path, ranks))
        if earlier_path is path:
            return len(path)
        self.symmetries.append([earlier_ranks.index(rank) for rank in ranks])
        return next(i for i, header in enumerate(path) if header != earlier_path[i])

    def _images(self, headers: list[int], path: list[int]) -> list[int]:
        """Where the known symmetries that keep the path in place can take these headers."""
        symmetries = [s for s in self.symmetries if all(s[fixed] == fixed for fixed in path)]
        images = list(headers)
        for header in images:
            images.extend({symmetry[header] for symmetry in symmetries}.difference(images))
        return images
