"""Small charts to import, sound and faulty."""

import json

from charts.shipping import read_shipped

SUMMANDUM = ". 3 . .\n1 . . .\n4 . . 3\n. . . ."
TWO_SOLUTIONS = ". 3 . .\n1 . . .\n. . . 3\n. . . ."
NO_SOLUTION = "0 0 . .\n. . . .\n. . . .\n. . . ."
RAGGED = ". 3 . .\n1 . .\n4 . . 3\n. . . ."
IMPOSSIBLE_SUM = ". 9 . .\n1 . . .\n4 . . 3\n. . . ."

KAKURO = "\\ 4\\ 11\\ \\\n\\3 . . 4\\\n\\12 . . .\n\\ \\4 . ."
KAKURO_TWO_SOLUTIONS = "\\ 5\\ 5\\\n\\5 . .\n\\5 . ."
KAKURO_NO_SOLUTION = "\\ 3\\ 4\\\n\\3 . .\n\\5 . ."
KAKURO_NO_CLUE = "\\ 5\\ \\\n\\5 . .\n\\5 . ."
KAKURO_IMPOSSIBLE_SUM = "\\ 25\\ 5\\\n\\5 . .\n\\5 . ."
KAKURO_ONE_CELL_RUN = "\\ 1\\ 2\\\n\\3 . ."


def sound_charts(count):
    """The texts of distinct 5×5 Summandum charts."""
    return [chart.text for chart in read_shipped("summandum-5", "summandum")][:count]


def in_one_file(*texts):
    return "\n\n".join(texts)


def shelf_file(*charts, **shelf):
    shelf = {"kind": "summandum"} | shelf
    document = {"format": "summandum-shelf", "version": 1, "shelf": shelf, "charts": charts}
    return json.dumps(document).encode()
