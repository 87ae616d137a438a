"""What How to play shows of Kakuro, beside its template."""

from django.utils.translation import gettext_lazy as _

from frontend.help.examples import Example, Scene
from game.kakuro.digits import DIGITS, LARGEST_CLUE, SETS

RUN_LENGTHS = range(2, 10)

EXAMPLE = Example(
    "kakuro",
    "\\ 3\\ 21\\ \\\n\\11 . . 16\\\n\\12 . . .\n\\ \\17 . .",
    (
        Scene(_("Each run adds up to its clue, with digits from 1 to 9 and none of them twice.")),
        Scene(
            _("In two cells, 17 can only be 8 + 9, and 16 only 7 + 9. They share just the 9."),
            (2, 5),
            ((6, 9),),
        ),
        Scene(_("Subtract to finish both runs: 17 − 9 and 16 − 9."), (2, 5), ((5, 8), (4, 7))),
        Scene(
            _("3 down is 1 + 2. A 1 here would leave 10 for the rest of 11 across, so it is 2."),
            (0, 3),
            ((0, 2),),
        ),
        Scene(_("Subtract again: 3 − 2 is 1, and 11 − 2 is 9."), (0, 3), ((2, 1), (1, 9))),
        Scene(
            _("12 across has 1 and 7, so its last cell is 4. 21 down agrees."), (1, 4), ((3, 4),)
        ),
        Scene(_("Every run adds up, and none repeats a digit. Solved.")),
    ),
)


def combinations() -> dict[int, dict[int, list[str]]]:
    """For each length of run, each clue with its sets of digits."""
    return {
        length: {
            clue: ["".join(map(str, DIGITS[mask])) for mask in SETS[length, clue]]
            for clue in range(1, LARGEST_CLUE + 1)
            if (length, clue) in SETS
        }
        for length in RUN_LENGTHS
    }


CONTEXT: dict[str, object] = {"combinations": combinations}
