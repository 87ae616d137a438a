import re

import pytest

from game.formats.reading import read_charts
from tests.game.formats.samples import (
    ADDRESS,
    COMMA_TEXT,
    KAKURO,
    KAKURO_TEXT,
    PZPRV3_TEXT,
    SUMMANDUM,
    SUMMANDUM_TEXT,
    grids,
    refusal,
)

TEXTS = {
    "summandum": (SUMMANDUM_TEXT, SUMMANDUM),
    "backslash": (KAKURO_TEXT, KAKURO),
    "comma": (COMMA_TEXT, KAKURO),
    "pzprv3": (PZPRV3_TEXT, KAKURO),
    "address": (ADDRESS, KAKURO),
}
SAVED = {
    "clean": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big-endian": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "Windows title": lambda text: f"Rätsel – für Zoë\n{text}".encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "padding": lambda text: "  " + text.replace(" ", "   ").replace("\n", " \t\n  "),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "title": lambda text: f"Puzzle 12, by A. Setter; 4 x 4\n{text}",
    "title apart": lambda text: f"Monday\n======\n\n{text}",
    "comments": lambda text: f"# 3_10x12\n#\n# x marks a white cell\n{text}\n# 12",
    "code fence": lambda text: f"```\n{text}\n```",
    "empty lines": lambda text: f"\n \n{text}\n\n\t\n\n",
    "note": lambda text: f"{text}\nPrinted on 2026-03-01",
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("name", TEXTS)
def test_a_file_as_people_save_it_reads_as_the_clean_one(name, saved):
    text, grid = TEXTS[name]
    assert grids(SAVED[saved](text)) == [grid]


@pytest.mark.parametrize("white", ["x", "X", "_", "_____"])
def test_white_cells_and_blocks_have_several_spellings(white):
    assert grids("# 4\\ 11\\ #\n\\3 . . 4\\\n\\12 . . .\n# \\4 . .".replace(".", white)) == [KAKURO]


@pytest.mark.parametrize("none", ["-", "_", "–", "·"])
def test_a_crossing_with_no_clue_has_several_spellings(none):
    assert grids(SUMMANDUM_TEXT.replace(".", none).replace("5", "5.0").replace("2", "2.0E+00")) == [
        SUMMANDUM
    ]


@pytest.mark.parametrize("text", [KAKURO_TEXT, KAKURO_TEXT.replace(" ", ",")])
@pytest.mark.parametrize("gaps", [1, 2, 3])
def test_a_kakuro_with_blank_lines_inside_is_read_whole(text, gaps):
    cut = "\n \n".join(text.rsplit("\n", gaps))
    assert grids(f"{cut}\n\n{cut}") == [KAKURO, KAKURO]


def test_a_kakuro_that_lacks_its_top_row_does_not_spoil_the_one_above():
    headless = KAKURO_TEXT.partition("\n")[2]
    assert [each.grid for each in read_charts(f"{KAKURO_TEXT}\n\n{headless}")] == [KAKURO, None]


@pytest.mark.parametrize("text", [SUMMANDUM_TEXT, SUMMANDUM_TEXT.replace(" ", ",")])
def test_a_blank_line_inside_a_summandum_is_named_as_the_cause(text):
    *above, last = text.splitlines()
    readings = read_charts("\n".join([*above, "", last]))
    assert [reading.grid for reading in readings] == [None, None]
    assert "blank line below line 3 cuts this grid in two" in readings[0].error


def test_a_row_of_blocks_is_no_comment():
    (grid,) = grids(f"# # # #\n{KAKURO_TEXT}")
    assert grid.tokens == (("\\",) * 4, *KAKURO.tokens)


def test_a_small_summandum_is_not_taken_for_the_size_line_of_a_comma_grid():
    assert grids("1 0\n- 1")[0].tokens == (("1", "0"), (".", "1"))


def test_one_file_holds_any_mix_and_a_bad_chart_hides_no_other():
    parts = ["# First", SUMMANDUM_TEXT, "", "1 .", ". 7", "", COMMA_TEXT, ADDRESS, PZPRV3_TEXT]
    readings = read_charts("\n".join(parts))
    assert [(reading.place, reading.grid) for reading in readings] == [
        ("chart 1, line 2", SUMMANDUM),
        ("chart 2, line 7", None),
        ("chart 3, line 10", KAKURO),
        ("chart 4, line 15", KAKURO),
        ("chart 5, line 16", KAKURO),
    ]
    assert "Row 2, column 2: 7 is an impossible sum" in readings[1].error


@pytest.mark.parametrize(
    "text",
    [
        "http://pzv.jp/p.html?kakuro/3/3/l40m04l4b3c",
        "puzz.link/p?kakuro_edit/3/3/l4-m-4l4b3c/",
        f'"Monday",{ADDRESS},easy',
        f"See <{ADDRESS}>",
        f'[{{"url": "{ADDRESS}",\n"rows": ["1 2"]}}]',
        PZPRV3_TEXT.replace("\n", "/") + "/1 2 . /",
        PZPRV3_TEXT.replace("\n", "/\n").replace("v3", "v3.1"),
    ],
)
def test_addresses_and_pzprv3_are_read_in_their_usual_forms(text):
    assert grids(text) == [KAKURO]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No chart was found"),
        ("# Only words\nand more words", "No chart was found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "neither text nor an xlsx"),
        (SUMMANDUM_TEXT.replace("5 3 .", "5 3"), "Row 2 is ragged"),
        (SUMMANDUM_TEXT.replace(". 2", "O 2"), "Row 1, column 1: “O”"),
        (SUMMANDUM_TEXT.replace("3", "3.5"), "Row 2, column 2: “3.5”"),
        (SUMMANDUM_TEXT.replace("\n. . . .", ""), "square"),
        (SUMMANDUM_TEXT.replace("\n. . . .", "").replace(" ", ","), "3 rows"),
        (KAKURO_TEXT.replace("\\12", "\\"), "Row 3, column 2: the across run .* has no clue"),
        (KAKURO_TEXT.replace("\\3", "\\18"), "Row 2, column 1: .* impossible sum"),
        (KAKURO_TEXT.replace("\\3", "/3"), 'Row 2, column 1: "/3"'),
        (KAKURO_TEXT.replace("12 . . .", "12 . ."), "Row 3 is ragged"),
        (COMMA_TEXT.replace("4 4", "5 4"), "gives 5 rows, but 4 follow"),
        (COMMA_TEXT.replace(",12 0", ",12"), "Row 3 is ragged"),
        (COMMA_TEXT.replace(",12 0", ",12 7"), "Row 3, column 2: “7”"),
        (COMMA_TEXT.removeprefix("4 4\n"), "starts with a line of two numbers"),
        (ADDRESS[:-1], "cut short"),
        (ADDRESS + "3", "goes on after its last clue"),
        (ADDRESS.replace("4l4", "4z4"), "more than the 9 cells"),
        (ADDRESS.replace("b", "!"), "“!” where a clue should be"),
        (ADDRESS.replace("kakuro", "sudoku"), "is for “sudoku”"),
        (ADDRESS.replace("/3/3", "/0/3"), "“0” is not a number of rows or columns"),
        (PZPRV3_TEXT.replace("kakuro", "nurikabe"), "is for “nurikabe”"),
        (PZPRV3_TEXT.replace("0,4", "4"), "Row 2, column 4: “4”"),
        (PZPRV3_TEXT.rsplit("\n", 1)[0], "3 of its 4 rows"),
    ],
)
def test_a_refusal_names_the_cause(text, cause):
    assert re.search(cause, refusal(text))
