import tracemalloc
from random import Random

import pytest

from game.formats.limits import MAX_BYTES, MAX_CHARTS
from game.formats.reading import read_charts
from game.kinds import write_grid
from tests.game.formats.samples import (
    ADDRESS,
    FILES,
    KAKURO_TEXT,
    SUMMANDUM,
    cells,
    edited,
    grids,
    refusal,
    xlsx,
)
from tests.game.kakuro.samples import fill_at_random, stripes

BOOK = xlsx(cells(SUMMANDUM))


def test_ten_megabytes_are_read_and_one_byte_more_is_not():
    text = "0 .\n. .\n# padding ".ljust(MAX_BYTES, "z")
    assert len(grids(text)) == 1
    assert "limit of 10 MB" in refusal(text.encode() + b"z")
    assert "limit of 10 MB" in refusal(text[:-1] + "é")


def test_five_thousand_charts_are_read_and_one_more_is_not():
    assert len(read_charts("0 .\n. .\n\n" * MAX_CHARTS)) == MAX_CHARTS
    assert "limit of 5,000 charts" in refusal(f"{ADDRESS}\n" * (MAX_CHARTS + 1))


def growth(read, text):
    """What `read` gives, and its peak memory for each letter of the text."""
    tracemalloc.start()
    try:
        return read(text), tracemalloc.get_traced_memory()[1] / len(text)
    finally:
        tracemalloc.stop()


def test_far_too_many_charts_are_refused_by_the_start_of_the_file(monkeypatch):
    monkeypatch.setattr("game.formats.limits.MAX_CHARTS", 100)
    monkeypatch.setattr("game.formats.text.MAX_CHARTS", 100)
    cause, times = growth(refusal, f"{KAKURO_TEXT}\n" * 100_000)
    assert "limit of 100 charts" in cause
    assert times < 10


def test_the_most_charts_are_read_from_the_start_of_a_long_file():
    assert len(read_charts("0 .\n. .\n\n" * MAX_CHARTS + "# padding " * 100_000)) == MAX_CHARTS


def test_charts_share_what_they_have_in_common():
    chart = write_grid(fill_at_random(stripes(30, 7), Random(1)))
    found, times = growth(grids, f"{chart}\n\n" * 50)
    assert len(found) == 50
    assert times < 40


def test_millions_of_empty_lines_are_refused():
    assert "limit of 1,100,000 lines" in refusal("\n" * MAX_BYTES)


@pytest.mark.parametrize(
    "text",
    [
        "1 " * 100_000,
        "1\n" * 10_000,
        "1,1\n" * 10_000,
        "1," * 100_000,
        ("\\ " * 129 + "\n") * 129,
        "https://puzz.link/p?kakuro/128/5/z",
        f"https://puzz.link/p?kakuro/{'9' * 5000}/5/z",
        "pzprv3/kakuro/99999999/3/",
    ],
    ids=lambda text: text[:12],
)
def test_an_oversized_chart_is_refused_with_the_limit(text):
    assert "limit" in refusal(text)


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused():
    bomb = edited(BOOK, b"<sheetData>", b"<sheetData>" + b" " * 20_000_000)
    assert len(bomb) < 50_000
    assert "unpacks to over the limit" in refusal(bomb)


def test_a_workbook_is_not_believed_about_its_dimensions():
    assert grids(edited(BOOK, b'ref="A1:D4"', b'ref="A1:XFD1048576"')) == [SUMMANDUM]
    assert grids(edited(BOOK, b'ref="A1:D4"', b'ref="A1:A1"')) == [SUMMANDUM]


@pytest.mark.parametrize("place", [b"XFD4", b"IZ9000", b"Z1048576", b"XFD1048576"])
def test_a_cell_far_out_on_a_sheet_is_refused(place):
    assert "limit" in refusal(edited(BOOK, b'r="D4"', b'r="%s"' % place))


def test_a_cell_past_the_last_row_that_a_sheet_can_have_is_damage():
    assert "damaged" in refusal(edited(BOOK, b'<row r="4"', b'<row r="999999999999"'))


def test_an_ods_cell_repeated_over_the_whole_sheet_is_refused():
    book = (FILES / "libreoffice.ods").read_bytes()
    book = edited(
        book, b"<table:table-row>", b'<table:table-row table:number-rows-repeated="99999">'
    )
    wide = b'<table:table-cell table:number-columns-repeated="999" office'
    assert "limit" in refusal(edited(book, b"<table:table-cell office", wide))


def test_sheets_cannot_multiply_the_work_by_sharing_one_part():
    book = edited(BOOK, b'r="D4"', b'r="D250000"')
    again = b"".join(b'<sheet name="%d" sheetId="1" r:id="rId1"/>' % n for n in range(4_000))
    book = edited(book, b"<sheets>", b'<sheets xmlns:r="urn:r">' + again)
    assert "limit" in refusal(book)


def test_a_workbook_with_xml_entities_is_refused():
    entities = b'<!DOCTYPE worksheet [<!ENTITY a "aaaa">]><worksheet'
    assert "damaged" in refusal(edited(BOOK, b"<worksheet", entities))
