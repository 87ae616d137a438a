from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.errors import ChartError
from game.formats.reading import read_charts
from game.formats.shelf_file import ShelfFile, ShelvedChart, write_shelf_file
from game.formats.text import write_grids
from game.kakuro.grid import KakuroGrid
from game.kakuro.puzzlink import write_address
from game.kinds import write_grid
from tests.game.formats import samples
from tests.game.formats.samples import any_kakuro, cells, grids, separated, xlsx
from tests.game.summandum.charts import any_chart

any_grid = any_chart(largest=20) | any_kakuro()


STACK = KakuroGrid.from_tokens(samples.KAKURO.tokens * 2)


def size_row(grid):
    """The row that keeps a chart whole if it looks like two, as an export writes it."""
    lines = write_grids([grid]).splitlines()
    return [line.split() for line in lines[: -len(grid.tokens)]]


def shelf_file(grid, author=""):
    chart = ShelvedChart("one", write_grid(grid), author)
    return write_shelf_file(ShelfFile("shelf", "Shelf", grid.kind, "", (chart,)))


@given(st.lists(any_grid, min_size=1, max_size=4))
def test_written_grids_read_back(written):
    assert grids(write_grids(written).encode()) == written


@given(any_kakuro())
def test_a_written_address_reads_back(grid):
    assert grids(write_address(grid)) == [grid]


def test_an_address_gives_down_before_across_and_the_border_last():
    assert write_address(samples.KAKURO) == samples.ADDRESS
    with pytest.raises(ChartError, match="Only a Kakuro"):
        write_address(samples.SUMMANDUM)


@given(any_grid, st.text(st.characters(codec="utf-8", exclude_characters="\0")))
def test_a_written_shelf_file_reads_back(grid, author):
    (reading,) = read_charts(shelf_file(grid, author).encode())
    assert (reading.grid, reading.author) == (grid, author)


@given(any_grid, st.sampled_from(",;\t"))
@example(STACK, ",")
def test_a_grid_with_dots_reads_back_from_separated_cells(grid, separator):
    assert grids(separated([*size_row(grid), *grid.tokens], separator)) == [grid]


@given(any_kakuro(), st.sampled_from(",;\t"))
@example(STACK, ";")
def test_a_kakuro_with_empty_white_cells_reads_back(grid, separator):
    assert grids(separated([*size_row(grid), *cells(grid)], separator)) == [grid]


FILES = [
    *(samples.SUMMANDUM_TEXT, samples.KAKURO_TEXT, samples.COMMA_TEXT, samples.PZPRV3_TEXT),
    *(samples.ADDRESS, shelf_file(samples.KAKURO)),
    separated([*cells(samples.SUMMANDUM), [None] * 4] * 2),
    separated(cells(samples.KAKURO), "\t"),
]
JUNK = st.sampled_from([*'\n\n\r\t ,,;|"#\\/.-_x09é²٣{[?\0', "word", "\n,,,\n", "", "", "9" * 30])


def reads_or_says_why(data):
    with suppress(ChartError):
        for reading in read_charts(data):
            assert (reading.grid is None) == bool(reading.error)


@settings(max_examples=600)
@given(st.sampled_from(FILES), st.lists(st.tuples(st.integers(0), st.integers(0, 4), JUNK)))
def test_damaged_text_gives_a_clear_error_and_never_a_traceback(text, edits):
    for start, length, junk in edits:
        start %= len(text) + 1
        text = text[:start] + junk + text[start + length :]
    reads_or_says_why(text)


@settings(max_examples=60)
@given(
    st.lists(st.lists(st.none() | st.integers(-1, 9) | JUNK.filter(str.isprintable), max_size=5))
)
def test_any_sheet_gives_a_clear_error_and_never_a_traceback(rows):
    reads_or_says_why(xlsx(rows))


BOOK = xlsx(cells(samples.KAKURO))


@given(st.integers(0, len(BOOK)), st.binary(max_size=8))
def test_damaged_bytes_give_a_clear_error_and_never_a_traceback(start, junk):
    reads_or_says_why(junk)
    reads_or_says_why(BOOK[:start] + junk + BOOK[start + len(junk) :])
