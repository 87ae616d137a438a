import csv
import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.formats.reading import read_charts
from game.summandum.grid import SummandumGrid
from tests.game.formats.samples import (
    ADDRESS,
    COMMA_TEXT,
    KAKURO,
    SUMMANDUM,
    cells,
    edited,
    grids,
    refusal,
    separated,
    xlsx,
)
from tests.game.summandum.charts import chart

SAVERS = {
    "CSV": separated,
    "quoted CSV": lambda rows: separated(rows, quoting=csv.QUOTE_ALL),
    "semicolons": lambda rows: separated(rows, ";"),
    "Excel's Unicode text": lambda rows: separated(rows, "\t").encode("utf-16"),
    "xlsx": xlsx,
}
EMPTY = [None] * 4
LAID_OUT = {
    "plain": lambda rows: rows,
    "title": lambda rows: [["Chart 1, by Zoë", None, None, None], *rows],
    "title and gap": lambda rows: [["Monday", None, None, None], EMPTY, *rows],
    "comment": lambda rows: [["# easy, short", None, None, None], *rows],
    "note": lambda rows: [*rows, EMPTY, ["From the club", None, None, None]],
    "trailing rows": lambda rows: [*rows, *[EMPTY] * 30],
    "trailing columns": lambda rows: [[*row, None, None] for row in rows],
    "margins": lambda rows: [[None] * 6, [None] * 6, *([None, None, *row] for row in rows)],
    "decimals": lambda rows: [[f"{c}.0" if type(c) is int else c for c in row] for row in rows],
    "decimal commas": lambda rows: [[f"{c},0" if type(c) is int else c for c in r] for r in rows],
    "padding": lambda rows: [[f" {'' if c is None else c} " for c in row] for row in rows],
}
each_saver = pytest.mark.parametrize("save", SAVERS.values(), ids=SAVERS)


@each_saver
@pytest.mark.parametrize("layout", LAID_OUT)
def test_a_spreadsheet_reads_the_same_however_it_is_laid_out(save, layout):
    # This Summandum has an empty row and an empty column inside it.
    for grid in (SUMMANDUM, KAKURO):
        assert grids(save(LAID_OUT[layout](cells(grid)))) == [grid]


@each_saver
def test_a_comma_grid_can_stand_in_a_spreadsheet(save):
    assert grids(save([line.split() for line in COMMA_TEXT.splitlines()])) == [KAKURO]


@each_saver
@pytest.mark.parametrize(
    "text",
    [
        ". . . . / 6 . . . / . . . 4 / . 2 . .",
        ". 2 . . / 5 3 . . / . . . 5 / . . . .",
        ". . 1 . / . . 2 . / . . . . / . 4 . 6",
        ". . 2 . / . . . . / 2 4 . . / . . 3 .",
    ],
)
def test_one_outer_line_with_no_clue_is_kept(save, text):
    assert grids(save(cells(chart(text)))) == [chart(text)]


def test_where_an_empty_row_may_be_above_or_below_the_message_asks_for_dots():
    rows = [["Monday"], [], *cells(chart(". 2 . . / 5 3 . . / . . . 5 / . . . ."))]
    assert "Put a dot" in refusal(xlsx(rows))


def test_an_empty_outer_row_and_column_are_kept_where_the_file_spells_them_out():
    grid = chart("6 . . . / . 2 . . / . 3 1 . / . . . .")
    assert grid.search().count == 1
    assert grids(separated(cells(grid))) == [grid]
    assert "Put a dot" in refusal(xlsx(cells(grid)))


@settings(max_examples=150)
@given(st.integers(4, 6), st.integers(0, 999), st.sampled_from(list(LAID_OUT)))
def test_a_summandum_in_csv_is_read_rightly_or_dots_are_asked_for(size, seed, layout):
    grid = SummandumGrid.generate(size, None, seed)
    rows = LAID_OUT[layout](cells(grid))
    width = max(map(len, rows))
    (reading,) = read_charts(separated([row + [None] * (width - len(row)) for row in rows]))
    assert reading.grid == grid or "Put a dot" in reading.error


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("gap", [[], EMPTY], ids=["blank line", "empty row"])
def test_several_charts_stand_one_below_the_other(separator, gap):
    for grid in (SUMMANDUM, KAKURO):
        rows = [*cells(grid), gap] * 3
        assert grids(separated(rows, separator)) == [grid] * 3
    titled = [["Monday", None, None, None], *SUMMANDUM.tokens, gap] * 2
    assert grids(separated(titled, separator)) == [SUMMANDUM] * 2


def test_a_short_row_is_refused_by_its_line():
    assert "Line 3 is a ragged row" in refusal("Monday\n,2,,\n5,3,\n,,,\n,,,5")


def test_each_sheet_is_a_chart_and_sheets_with_none_are_passed_over():
    book = xlsx(cells(SUMMANDUM), [], [["Notes for the club"]], [[1, 9], [0, 1]], [[ADDRESS]])
    assert [(reading.place, reading.grid) for reading in read_charts(book)] == [
        ("chart 1, sheet “Page 1”, from cell A1", SUMMANDUM),
        ("chart 2, sheet “Page 4”, from cell A1", None),
        ("chart 3, sheet “Page 5”, line 1", KAKURO),
    ]


@pytest.mark.parametrize("value", ["=1+2", True, datetime.date(2026, 3, 1), 2.5])
def test_a_cell_that_holds_no_sum_is_refused_rather_than_read_as_empty(value):
    rows = cells(SUMMANDUM)
    rows[1][1] = value
    assert "Row 2, column 2" in refusal(xlsx(rows))


def test_a_formula_is_read_as_its_stored_result():
    rows = cells(SUMMANDUM)
    rows[1][1] = "=1+2"
    assert grids(edited(xlsx(rows), b"</f><v />", b"</f><v>3</v>")) == [SUMMANDUM]


@each_saver
@pytest.mark.parametrize("junk", ["NaN", "#N/A", "#DIV/0!", "about 2"])
@pytest.mark.parametrize(("row", "column"), [(0, 1), (1, 0), (3, 3)])
def test_a_spoilt_row_is_never_passed_over_as_a_title_or_a_comment(save, junk, row, column):
    rows = cells(SUMMANDUM)
    rows[row][column] = junk
    assert refusal(save(rows))


@each_saver
def test_a_stray_empty_row_is_passed_over_where_it_cannot_belong_to_the_chart(save):
    for grid, rows in ((KAKURO, cells(KAKURO)), (SUMMANDUM, SUMMANDUM.tokens)):
        assert grids(save([*rows[:2], EMPTY, *rows[2:]])) == [grid]
    rows = cells(SUMMANDUM)
    assert "Put a dot" in refusal(save([*rows[:2], EMPTY, *rows[2:]]))


def test_a_last_empty_row_that_the_spreadsheet_left_out_of_csv_is_put_back():
    assert grids(",2,,\n5,3,,\n,,,5\n") == [chart(". 2 . . / 5 3 . . / . . . 5 / . . . .")]
