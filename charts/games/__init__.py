"""What the site offers of each game, and says of it. The rules themselves are in `game`."""

from dataclasses import dataclass

from game.grid import Grid
from game.kakuro.grid import KakuroGrid
from game.summandum.grid import SummandumGrid


@dataclass(frozen=True, slots=True)
class Game:
    grid: type[Grid]
    introduction: str
    printed_rules: str
    # For free play and races. The pool keeps each in every grade.
    sizes: tuple[int, ...]
    usual_size: int
    # Smaller sizes have too few charts to promise one that nobody has seen.
    smallest_unseen_size: int
    # Monday to Sunday.
    daily_sizes: tuple[int, ...]
    # The description of the shipped shelf of each size.
    shelves: dict[int, str]
    shows_grades: bool

    @property
    def title(self) -> str:
        return self.grid.title

    @property
    def race_sizes(self) -> tuple[int, ...]:
        return tuple(size for size in self.sizes if size >= self.smallest_unseen_size)


SUMMANDUM = Game(
    SummandumGrid,
    introduction="An addition table has lost its headers. Put them back from the sums that remain.",
    printed_rules="Each edge takes every number from 0 up, once. "
    "A printed number is its row’s header plus its column’s.",
    sizes=(4, 5, 6, 8, 10, 12, 16, 20),
    usual_size=6,
    # There are about 20 hard charts of size 4, and a few hundred of each grade of size 5.
    smallest_unseen_size=6,
    daily_sizes=(6, 6, 6, 8, 6, 8, 10),
    shelves={
        4: "Eight small charts to find your feet on.",
        5: "A little more room, and a little less to go on.",
        6: "The long shelf: twelve headers a chart.",
    },
    shows_grades=False,  # Its shelves are sizes.
)
KAKURO = Game(
    KakuroGrid,
    introduction="A crossword of sums. "
    "Fill each run with different digits that add up to its clue.",
    printed_rules="White cells take 1 to 9. The digits of a run differ, and add up to its clue.",
    sizes=(6, 7, 9, 11, 13, 15, 20, 25),
    usual_size=9,
    smallest_unseen_size=6,
    daily_sizes=(7, 9, 9, 11, 9, 11, 15),
    shelves={
        7: "A few minutes each.",
        9: "Longer runs begin to cross.",
        11: "The size for a coffee break.",
        15: "Charts to settle in with.",
    },
    shows_grades=True,
)

GAMES = {game.grid.kind: game for game in (SUMMANDUM, KAKURO)}
