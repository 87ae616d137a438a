import json
import re
from pathlib import Path

from tests.game.formats.samples import KAKURO, grids

MANUAL = (Path(__file__).parents[3] / "docs" / "formats.md").read_text()


def test_the_examples_in_the_manual_are_what_it_says():
    summandum, *kakuro = (
        grids(text) for text in re.findall(r"```text\n(.*?)```", MANUAL, re.DOTALL)
    )
    shelf_file, answer = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)
    assert kakuro == [[KAKURO]] * 4
    assert grids(shelf_file) == summandum
    assert summandum[0].search().solutions == (tuple(json.loads(answer)["entries"]),)
