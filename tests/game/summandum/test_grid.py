import pytest

from game.errors import ChartError
from game.rules import Group
from game.summandum.grid import SummandumGrid
from tests.game.summandum.charts import chart


def test_the_rules_are_two_edges_and_then_a_sum_for_each_clue():
    rules = chart(". 0 / 2 .").rules
    assert (rules.cell_count, rules.low, rules.high) == (4, 0, 1)
    assert rules.groups == (
        Group((0, 1), None, True),
        Group((2, 3), None, True),
        Group((1, 2), 0, False),
        Group((0, 3), 2, False),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 . . / . . / . . .", "Row 2 is ragged"),
        ("1 . / . . . / . . .", "Row 1 is ragged"),
        ("1 . . / . . 2", "square, but this grid has 2 rows of length 3"),
        (". . . / . . 5 / . . .", "Row 2, column 3: 5 is an impossible sum"),
        (f". {'9' * 5000} / . .", "Row 1, column 2: 9+ is an impossible sum"),
        (". . / -1 .", "Row 2, column 1: “-1” is neither a sum nor a dot"),
        (". ² / . .", "Row 1, column 2: “²” is neither"),
        ("1", "size limit"),
        ("/".join([". " * 21] * 21), "21×21, outside the size limit"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_grid_is_refused_with_its_place_and_cause(text, message):
    with pytest.raises(ChartError, match=message):
        chart(text)


def test_no_rows_make_no_chart():
    with pytest.raises(ChartError, match="size limit"):
        SummandumGrid.from_tokens([])


def test_candidates_heed_the_edge_and_the_sums_of_the_line():
    grid = chart("5 . . . / . 1 . . / . . 3 . / . . . .")
    entries = [None, 0, None, None, None, None, None, None]
    assert grid.candidates(entries) == [
        *[(2, 3), (), (1, 2, 3), (1, 2, 3)],
        *[(2, 3), (1,), (0, 1, 2, 3), (0, 1, 2, 3)],
    ]
