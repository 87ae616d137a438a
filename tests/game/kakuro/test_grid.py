import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import ChartError
from game.kakuro.grid import KakuroGrid
from game.rules import Group, Rules
from tests.game.kakuro.samples import NEEDS_A_TRIAL, TINY, parse


def test_cells_go_row_by_row_and_across_runs_come_before_down_runs():
    runs = [((0, 1), 3), ((2, 3), 7), ((0, 2), 4), ((1, 3), 6)]
    assert TINY.rules == Rules(4, 1, 9, tuple(Group(*run, distinct=True) for run in runs))
    places = [[1, 1], [1, 2], [2, 1], [2, 2]]
    assert TINY.layout == {"rows": 3, "columns": 3, "places": places, "across": 2}


def test_a_clue_cell_is_written_down_then_across():
    assert NEEDS_A_TRIAL.tokens[1] == ("\\8", ".", ".", "21\\8", ".", ".")


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (r"\ 4\ 6\ / \3 . / \7 . .", "Row 2 is ragged: its length is 2, not 3"),
        (r"\ 4\ 6\ / \3 . ? / \7 . .", 'Row 2, column 3: "?" is not a white cell'),
        (r"\ 4\ 6\ / \3 . . / \² . .", "Row 3, column 1: "),
        (r"\ 4\ 6\ / \3 . . / \ . .", "Row 3, column 2: the across run that starts here has no"),
        (r"4\ 6\ / . . / . .", "Row 2, column 1: the across run that starts here has no clue"),
        (r"\ \ / \ .", "Row 2, column 2: the across run that starts here has no clue"),
        (r"\ 4\ 6\5 / \3 . . / \7 . .", "Row 1, column 3: the across clue 5 has no run"),
        (r"\ 4\ 18\ / \3 . . / \7 . .", "Row 1, column 3: the down clue 18 is an impossible sum"),
        (r"\ 4\ 6\ / \2 . . / \7 . .", "2 different digits add up to between 3 and 17"),
        (r"\ 4\ 6\ / \0 . . / \7 . .", "Row 2, column 1: the across clue 0 is an impossible sum"),
        ("\\45" + " ." * 10, "Row 1, column 2: the across run that starts here has 10 cells"),
        (r"\ \ / \ \ ", "no white cell"),
        ("", "no white cell"),
        ("\\ " * 129, "is 129×1, and the limit for a Kakuro is 128×128"),
        ("\\ / " * 129, "the limit for a Kakuro is 128×128"),
    ],
)
def test_a_faulty_grid_is_refused_with_its_place_and_cause(rows, message):
    with pytest.raises(ChartError) as refusal:
        parse(rows.replace("/", "\n"))
    assert message in str(refusal.value)


TOKENS = st.sampled_from([".", ".", "\\", "3\\", "\\4", "9\\9", "x", "", "\\" + "9" * 5000])


@given(st.lists(st.lists(TOKENS, max_size=3), max_size=3))
def test_any_tokens_are_refused_or_written_back_the_same(tokens):
    try:
        grid = KakuroGrid.from_tokens(tokens)
    except ChartError:
        return
    assert grid.tokens == tuple(map(tuple, tokens))


@pytest.mark.parametrize("top", [r"\ 4\ 6\ 5\ ", r"\ 4\ 6\ \ "], ids=["clued", "unclued"])
def test_a_one_cell_run_is_solved_and_explained_but_kept_off_shelves(top):
    grid = parse(top + "\n" + r"\8 . . ." + "\n" + r"\7 . . \ ")
    assert grid.search().solutions == ((1, 2, 5, 3, 4),)
    steps = list(grid.explain([None] * 5))
    assert sorted((step.cell, step.value) for step in steps) == list(enumerate((1, 2, 5, 3, 4)))
    with pytest.raises(ChartError, match="Row 2, column 4: this is a one-cell run down"):
        grid.check_fit_for_shelf()


def test_the_fingerprint_sees_through_transposing_and_padding():
    columns = zip(*NEEDS_A_TRIAL.tokens, strict=True)
    transposed = [["\\".join(token.split("\\")[::-1]) for token in column] for column in columns]
    padded = [["\\"] * 7, *(["\\", *row] for row in NEEDS_A_TRIAL.tokens)]
    for tokens in (transposed, padded):
        disguised = KakuroGrid.from_tokens(tokens)
        assert disguised != NEEDS_A_TRIAL
        assert disguised.fingerprint == NEEDS_A_TRIAL.fingerprint


def test_other_clues_give_another_fingerprint():
    assert KakuroGrid(TINY.pattern, (3, 7, 6, 4)).fingerprint != TINY.fingerprint


def test_reading_grading_and_hinting_never_import_the_compiler():
    program = f"""
import sys
from game.kakuro.grid import KakuroGrid
grid = KakuroGrid.from_tokens({NEEDS_A_TRIAL.tokens!r})
entries = [None] * grid.rules.cell_count
grid.fingerprint, grid.grade(), grid.candidates(entries), list(grid.explain(entries))
print(sorted({{"numba", "numpy"}} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
