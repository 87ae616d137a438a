"""Whether two charts share a large patch of their solutions, whatever surrounds it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product

from game.grid import Match, Tokens
from game.kakuro.pattern import Place
from game.kakuro.tokens import WHITE
from game.rules import Solution

# Half the smaller chart's cells must agree, but so many are never chance, and so few may be.
ALWAYS_ENOUGH = 24
SELDOM_ENOUGH = 10

Digits = dict[Place, int]
Cross = tuple[int | None, ...]


class KakuroLikeness:
    """Lays another chart over this one: turned, mirrored, shifted, or with each d as 10−d."""

    def __init__(self, tokens: Tokens, solution: Solution) -> None:
        self._cell_count = len(solution)
        self._places: dict[Cross, list[tuple[int, int, int]]] = defaultdict(list)
        for number, disguise in enumerate(_disguises(_digits(tokens, solution))):
            for place, cross in _crosses(disguise):
                self._places[cross].append((number, *place))

    def __call__(self, tokens: Tokens, solution: Solution) -> Match:
        overlays = Counter(
            (disguise, row - r, column - c)
            for (r, c), cross in _crosses(_digits(tokens, solution))
            for disguise, row, column in self._places.get(cross, ())
        )
        smaller = min(self._cell_count, len(solution))
        enough = min(smaller, ALWAYS_ENOUGH, max(SELDOM_ENOUGH, smaller // 2))
        return Match.SURE if max(overlays.values(), default=0) >= enough else Match.NONE


def _digits(tokens: Tokens, solution: Solution) -> Digits:
    places = (
        (r, c) for r, row in enumerate(tokens) for c, token in enumerate(row) if token == WHITE
    )
    return dict(zip(places, solution, strict=True))


def _disguises(digits: Digits) -> Iterator[Digits]:
    transposed = {(column, row): digit for (row, column), digit in digits.items()}
    for view, down, across, is_inverted in product((digits, transposed), (1, -1), (1, -1), (0, 1)):
        yield {(down * r, across * c): 10 - d if is_inverted else d for (r, c), d in view.items()}


def _crosses(digits: Digits) -> Iterator[tuple[Place, Cross]]:
    """Each cell's digit, with its four neighbours'."""
    at = digits.get
    for (r, c), digit in digits.items():
        yield (r, c), (digit, at((r - 1, c)), at((r + 1, c)), at((r, c - 1)), at((r, c + 1)))
