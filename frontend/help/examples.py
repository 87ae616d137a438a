"""Watch how to play: a captioned solve for each game, on a chart that is on no shelf."""

from dataclasses import dataclass
from typing import Any

from game.grid import Grid
from game.kinds import load_grid

READING_MS_A_CHARACTER = 50
PAUSE_MS = 900


@dataclass(frozen=True)
class Scene:
    """A caption, the groups that it speaks of, and the numbers entered once it has been read."""

    caption: str
    groups: tuple[int, ...] = ()
    entries: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True)
class Example:
    kind: str
    text: str
    scenes: tuple[Scene, ...]

    @property
    def grid(self) -> Grid:
        return load_grid(self.kind, self.text)

    def show(self) -> dict[str, Any]:
        """The chart, with the scenes laid out in time."""
        cues, moves, now = [], [], 0
        for scene in self.scenes:
            cells = [cell for cell, _ in scene.entries]
            cues.append(
                {"at": now, "caption": scene.caption, "cells": cells, "groups": scene.groups}
            )
            now += READING_MS_A_CHARACTER * len(scene.caption)
            for cell, number in scene.entries:
                moves.append([now, cell, number])
                now += PAUSE_MS
        chart = {"kind": self.kind, "rules": self.grid.rules.as_json(), "layout": self.grid.layout}
        return {"chart": chart, "tracks": [{"moves": moves, "endMs": now}], "cues": cues}


SUMMANDUM = Example(
    "summandum",
    ". . 4 2\n5 . . .\n. 0 . .\n. . . 3",
    (
        Scene("Each edge takes 0, 1, 2 and 3. A printed number is the sum of its two headers."),
        Scene("Only 0 + 0 makes 0, so both of these headers are 0.", (5,), ((1, 0), (6, 0))),
        Scene(
            "No header here can exceed 2, and each edge has used its 0. That leaves 1 + 1.",
            (3,),
            ((3, 1), (4, 1)),
        ),
        Scene("This column’s header is 1, so its 3 needs a 2 on the left.", (6,), ((7, 2),)),
        Scene("The left edge lacks only 3, which forces its last header.", (1,), ((5, 3),)),
        Scene("That row’s clue is 5, and 5 − 3 is 2.", (4,), ((0, 2),)),
        Scene("The top edge lacks only 3, and the clue agrees: 1 + 3 is 4.", (0, 2), ((2, 3),)),
        Scene("Every sum is right and neither edge repeats a number. Solved."),
    ),
)

KAKURO = Example(
    "kakuro",
    "\\ 3\\ 21\\ \\\n\\11 . . 16\\\n\\12 . . .\n\\ \\17 . .",
    (
        Scene("Each run adds up to its clue, with digits from 1 to 9 and none of them twice."),
        Scene(
            "In two cells, 17 can only be 8 + 9, and 16 only 7 + 9. They share just the 9.",
            (2, 5),
            ((6, 9),),
        ),
        Scene("Subtract to finish both runs: 17 − 9 and 16 − 9.", (2, 5), ((5, 8), (4, 7))),
        Scene(
            "3 down is 1 + 2. A 1 here would leave 10 for the other cell of 11 across, so it is 2.",
            (0, 3),
            ((0, 2),),
        ),
        Scene("Subtract again: 3 − 2 is 1, and 11 − 2 is 9.", (0, 3), ((2, 1), (1, 9))),
        Scene("12 across has 1 and 7, so its last cell is 4. 21 down agrees.", (1, 4), ((3, 4),)),
        Scene("Every run adds up, and none repeats a digit. Solved."),
    ),
)

EXAMPLES = {example.kind: example for example in (SUMMANDUM, KAKURO)}
