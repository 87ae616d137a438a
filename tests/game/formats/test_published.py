import json

from game.kakuro.puzzlink import write_address
from tests.game.formats.samples import grids, refusal
from tests.published import FOLDER, needs_published, published

pytestmark = needs_published


def sample(name):
    return (FOLDER / "files" / name).read_bytes()


def test_all_published_kakuro_read_from_one_file_with_clues_that_their_solutions_meet():
    puzzles = published("kakuro")
    text = "\n\n".join(f"# {puzzle['id']}\n{puzzle['problem']}" for puzzle in puzzles)
    for puzzle, grid in zip(puzzles, grids(text.encode()), strict=True):
        digits = [int(word) for word in puzzle["solution"].split()[2:] if word != "-"]
        assert all(sum(digits[c] for c in run.cells) == run.total for run in grid.rules.groups)


def test_published_addresses_and_pzprv3_give_their_solutions():
    puzzles = json.loads(sample("puzzlink_urls.json"))
    read = grids("\n".join(puzzle["url"] for puzzle in puzzles))
    for puzzle, grid in zip(puzzles, read, strict=True):
        digits = "".join(puzzle["published_solution"]).replace(".", "")
        assert grid.search().solutions == (tuple(map(int, digits)),)
    assert grids(sample("pzprv3_5x5_solved.txt")) == read[:1]
    assert write_address(read[1]) == puzzles[1]["url"]


def test_published_backslash_grids_are_read_or_refused_for_a_run_with_no_clue():
    for name in ("15x15.kakuro", "wikipedia.kakuro"):
        assert [grid.search().count for grid in grids(sample(name))] == [1]
    assert "Row 9, column 13: the across run that starts here has no clue" in refusal(
        sample("book.kakuro")
    )
