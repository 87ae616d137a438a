"""Every solve of a player, ranked or not, compared with its like. Only they may see it."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import median
from typing import Any, NamedTuple

from django.db.models import Min, QuerySet
from django.db.models.functions import Coalesce

from charts.games import GAMES
from charts.models import GRADE_NAMES, Origin
from game.grid import Grade
from leaderboard.models import Attempt
from summandum_site.accounts.models import Player

_TIME = Coalesce("time_ms", "local_time_ms")
_CATEGORY = ("chart__kind", "chart__columns", "chart__rows", "chart__grade", "assisted")


class Category(NamedTuple):
    """Solves with hints stand apart, or a board filled by hints would be a best for ever."""

    kind: str
    columns: int
    rows: int
    grade: str
    assisted: bool

    @property
    def key(self) -> str:
        hints = "-hints" if self.assisted else ""
        return f"{self.kind}-{self.columns}x{self.rows}-{self.grade}{hints}"

    @property
    def size_and_grade(self) -> str:
        size = f"{self.columns}×{self.rows}"
        return f"{size} · {GRADE_NAMES[self.grade]}" if self.grade else size

    def __str__(self) -> str:
        return f"{GAMES[self.kind].title} {self.size_and_grade}"


@dataclass(frozen=True, slots=True)
class Series:
    """A category's times, oldest first. `solved` also counts those whose time was lost."""

    category: Category
    solved: int
    times_ms: list[int]

    @property
    def best_ms(self) -> int | None:
        return min(self.times_ms, default=None)

    @property
    def median_ms(self) -> int | None:
        return round(median(self.times_ms)) if self.times_ms else None


class Comparison(NamedTuple):
    """A time, and the player's best in its category until then."""

    category: Category
    time_ms: int
    best_before_ms: int | None

    @property
    def is_best(self) -> bool:
        """Faster as the two are shown, in tenths. A first time beats nothing."""
        return self.time_ms // 100 < (self.best_before_ms or 0) // 100


def solves_of(player: Player | None) -> QuerySet[Attempt]:
    """Newest first. A chart that a player brought may be made to be quick, so it sets no best."""
    if player is None:
        return Attempt.objects.none()
    solves = player.attempts.filter(by_curator=False).exclude(finished_at=None)
    return solves.exclude(chart__origin=Origin.OWN).order_by("-finished_at", "pk")


def history_of(player: Player | None) -> tuple[list[int], list[Series]]:
    """The ids of the solved charts, and the categories. In both, the latest comes first."""
    solves = list(solves_of(player).values_list("chart", _TIME, *_CATEGORY))
    times: defaultdict[tuple[Any, ...], list[int | None]] = defaultdict(list)
    for solve in solves:
        times[solve[2:]].append(solve[1])
    series = [
        Series(Category(*key), len(found), [time for time in reversed(found) if time is not None])
        for key, found in times.items()
    ]
    return [solve[0] for solve in solves], series


def in_order(series: list[Series]) -> list[Series]:
    """By game, size and grade."""

    def place(each: Series) -> tuple[int, ...]:
        kind, columns, rows, grade, assisted = each.category
        return list(GAMES).index(kind), columns * rows, rows, ["", *Grade].index(grade), assisted

    return sorted(series, key=place)


def compare_with_best(player: Player | None, chart_id: int) -> Comparison | None:
    """None unless the player has solved this chart with no hint, in a known time."""
    # With an order, PostgreSQL may walk everyone's solves in it.
    solves = solves_of(player).filter(assisted=False).order_by()
    facts = solves.filter(chart=chart_id).values_list(_TIME, "finished_at", *_CATEGORY)
    own = next(iter(facts), None)
    if own is None or own[0] is None:
        return None
    time_ms, finished_at, *category = own
    earlier = solves.filter(
        finished_at__lt=finished_at, **dict(zip(_CATEGORY, category, strict=True))
    )
    return Comparison(Category(*category), time_ms, earlier.aggregate(best=Min(_TIME))["best"])
