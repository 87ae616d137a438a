"""Habits of real files. Nothing that could be a chart is dropped or misread in silence."""

from io import BytesIO

import pytest
from openpyxl import Workbook

from game.formats.reading import read_charts
from game.formats.text import write_grids
from game.kinds import load_grid, write_grid
from tests.game.formats.samples import (
    ADDRESS,
    COMMA_TEXT,
    FILES,
    KAKURO,
    KAKURO_TEXT,
    PZPRV3_TEXT,
    SUMMANDUM,
    SUMMANDUM_TEXT,
    cells,
    grids,
    refusal,
    separated,
    xlsx,
)

OTHER = load_grid("kakuro", "\\ 16\\ 7\\ \\\n\\10 . . 4\\\n\\14 . . .\n\\ \\3 . .")
WIDER = load_grid("kakuro", "\\ 4\\ 3\\ \\ \\\n\\3 . . 4\\ 3\\\n\\10 . . . .\n\\ \\ \\4 . .")
ANSWER = "- - - -\n- 1 2 -\n- 3 8 1\n- - 1 3"
each_saver = pytest.mark.parametrize("save", [separated, xlsx])


def file(name):
    return (FILES / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "charts"),
    [
        ("dashes_for_white.txt", [OTHER]),
        ("duplicate_board_address.txt", [OTHER]),
        ("excel_97.xls", [KAKURO, SUMMANDUM]),
        ("libreoffice.ods", [OTHER]),
        ("play_address.txt", [OTHER]),
        ("pzprv3_with_info.txt", [OTHER]),
        ("two_kakuro_on_a_sheet.xlsx", [OTHER, KAKURO]),
        ("zero_for_no_clue.txt", [OTHER]),
    ],
)
def test_a_saved_file_gives_its_charts(name, charts):
    assert grids(file(name)) == charts


def test_pzprv3_gives_its_credits():
    (reading,) = read_charts(file("pzprv3_with_info.txt"))
    assert (reading.author, reading.source) == ("Club 7", "No. 12")


@pytest.mark.parametrize("answers", ["", "\n1 2 .\n3 8 1\n. 1 3"])
def test_a_grid_right_below_pzprv3_is_not_taken_for_its_answers(answers):
    assert grids(f"{PZPRV3_TEXT}{answers}\n{SUMMANDUM_TEXT}") == [KAKURO, SUMMANDUM]


def test_a_word_in_the_first_row_is_refused_at_its_cell():
    assert "“about 4” is neither a sum nor a dot. See cell B1." in refusal(
        file("word_in_first_row.xlsx")
    )


@pytest.mark.parametrize("word", ["about 2", "two", "#N/A"])
def test_no_sum_can_be_spoilt_so_that_its_row_passes_for_a_title(word):
    for row, column, _ in SUMMANDUM.clues:
        rows = cells(SUMMANDUM)
        rows[row][column] = word
        assert f"Row {row + 1}, column {column + 1}: “{word}”" in refusal(separated(rows))


def test_a_spoilt_last_row_of_a_typed_kakuro_is_no_note():
    assert 'Row 4, column 1: "block"' in refusal(KAKURO_TEXT.replace("\\ \\4", "block \\4"))


def test_two_sound_readings_are_both_named():
    message = refusal(file("stray_empty_row.xlsx"))
    assert "Row 2 is empty. Without it this is a sound 4×4" in message
    assert "a 5×5 that is also sound" in message


def test_a_stray_empty_column_is_named_too():
    rows = [[*row[:1], None, *row[1:]] for row in cells(SUMMANDUM)]
    assert "Column B is empty" in refusal(xlsx(rows))


@each_saver
@pytest.mark.parametrize("pair", [(KAKURO, OTHER), (SUMMANDUM, SUMMANDUM), (KAKURO, SUMMANDUM)])
def test_charts_stand_below_or_beside_each_other(save, pair):
    first, second = map(cells, pair)
    assert grids(save([*first, [None] * 4, *second])) == list(pair)
    assert grids(save([[*a, None, *b] for a, b in zip(first, second, strict=True)])) == list(pair)


@each_saver
def test_kakuro_with_nothing_between_them_are_parted(save):
    assert grids(save([*cells(KAKURO), *cells(OTHER), *cells(KAKURO)])) == [KAKURO, OTHER, KAKURO]


def test_joined_text_files_give_each_kakuro_and_a_fault_stays_with_its_own():
    assert grids(f"{KAKURO_TEXT}\n{write_grid(WIDER)}") == [KAKURO, WIDER]
    assert grids(f"{COMMA_TEXT}\n{COMMA_TEXT}") == [KAKURO, KAKURO]
    good, bad = read_charts(f"{KAKURO_TEXT}\n{KAKURO_TEXT.replace('12', '99')}")
    assert (good.grid, bad.place) == (KAKURO, "chart 2, line 5")


def test_a_kakuro_with_an_island_is_one_and_so_is_a_stack_that_was_written_as_one():
    with_island = f"{KAKURO_TEXT}\n\\ 3\\ 4\\ \\\n\\3 . . \\\n\\4 . . \\"
    assert grids(with_island) == [load_grid("kakuro", with_island)]
    stack = load_grid("kakuro", f"{KAKURO_TEXT}\n{KAKURO_TEXT}")
    assert grids(write_grids([stack, KAKURO])) == [stack, KAKURO]


@each_saver
def test_notes_beside_a_chart_are_passed_over(save):
    notes = ["By Zoë", None, "Easy", None]
    rows = [[*row, None, note] for row, note in zip(cells(SUMMANDUM), notes, strict=True)]
    assert grids(save(rows)) == [SUMMANDUM]


@pytest.mark.parametrize("between", ["# next", "Tuesday", "2."])
def test_a_title_or_a_comment_parts_two_grids(between):
    texts = [KAKURO_TEXT, KAKURO_TEXT, SUMMANDUM_TEXT, SUMMANDUM_TEXT, COMMA_TEXT]
    assert grids(f"\n{between}\n".join(texts)) == [KAKURO, KAKURO, SUMMANDUM, SUMMANDUM, KAKURO]


@pytest.mark.parametrize(("white", "block"), [("-", "#"), ("0", "x"), ("*", "XX"), ("o", "-")])
def test_the_runs_show_which_token_is_white(white, block):
    spelt = [[{".": white, "\\": block}.get(cell, cell) for cell in row] for row in KAKURO.tokens]
    assert grids(separated(spelt, " ")) == grids(separated(spelt)) == [KAKURO]


@pytest.mark.parametrize(
    "text",
    [
        "| \\ | 4\\ | 11\\ |\\|\n|---|---|---|---|\n| \\3 | | | 4\\ |\n| \\12 | | | |\n|\\|\\4|||",
        f"4 4\n{KAKURO_TEXT}",
        KAKURO_TEXT.replace("\\", "\\\\"),
        COMMA_TEXT.replace("\n", "\n\n"),
        ADDRESS.replace("puzz.link", "mirror.example"),
        ADDRESS.replace("?", "?m+"),
        ADDRESS.replace("/3/3/", "%2F3%2F3%2F") + "&from=mail",
        ADDRESS.partition("?")[2],
        "http://www.kanpen.net/kakuro.html?pzpr=/3/3/l4-m-4l4b3c",
        f"Try {ADDRESS}.",
        f"- [Monday]({ADDRESS})",
        f"From https://example.org/12\n{KAKURO_TEXT}",
    ],
)
def test_other_spellings_of_a_kakuro_are_read(text):
    assert grids(text) == [KAKURO]


@pytest.mark.parametrize("flag", ["v:", "v:gapped", "b"])
def test_a_variant_flag_is_named(flag):
    assert f"variant flag “{flag}”" in refusal(ADDRESS.replace("kakuro/", f"kakuro/{flag}/"))


def test_a_link_that_cannot_be_read_is_refused_at_its_line():
    chart, link = read_charts(file("list_with_another_sites_link.txt"))
    assert (chart.grid, link.place) == (OTHER, "chart 2, line 2")
    assert "cannot be read" in link.error


@each_saver
def test_every_link_in_a_table_gets_a_verdict(save):
    rows = [["Name", "Link"], ["One", ADDRESS], ["Two", "https://example.org/2"], [3, ADDRESS]]
    assert [reading.grid for reading in read_charts(save(rows))] == [KAKURO, None, KAKURO]


def test_an_address_behind_a_cells_text_is_read():
    book, saved = Workbook(), BytesIO()
    book.active["A1"] = "Monday"
    book.active["A1"].hyperlink = ADDRESS
    book.save(saved)
    assert grids(saved.getvalue()) == [KAKURO]


@pytest.mark.parametrize(
    "text",
    [
        *(KAKURO_TEXT.replace("\\", other) for other in "/:|"),
        ".53..\n3412.\n12.12",
        "[[0, 1], [1, 2]]",
        "black down4 down11 black\nacross3 white white down4",
    ],
)
def test_mostly_unreadable_text_is_a_notation_that_is_not_known(text):
    assert "a notation that is not known" in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        ANSWER,
        f"4 4\n{ANSWER}",
        ANSWER.replace("-", "#").replace(" ", ","),
        "\\ 4\\ 11\\ \\\n\\3 1 2 4\\\n\\12 3 8 1\n\\ \\4 1 3",
    ],
)
def test_an_answer_grid_is_called_so(text):
    assert "not known. It looks like the answer grid of a Kakuro" in refusal(text)


def test_a_summandum_that_looks_like_an_answer_grid_is_read_if_it_has_a_solution():
    assert [grid.kind for grid in grids(". . .\n. 2 3\n. 3 4")] == ["summandum"]
