import json

import pytest

from game.formats.reading import read_charts
from game.formats.shelf_file import ShelfFile, ShelvedChart, read_shelf_file, write_shelf_file
from tests.game.formats.samples import KAKURO, KAKURO_TEXT, SUMMANDUM_TEXT, refusal

VERSION_1 = {
    "format": "summandum-shelf",
    "version": 1,
    "shelf": {"slug": "club", "title": "Café", "kind": "kakuro", "description": "Mondays"},
    "charts": [{"slug": "club-1", "text": KAKURO_TEXT, "author": "Zoë 山田", "source": "Club"}],
}
SHELF = ShelfFile(
    "club", "Café", "kakuro", "Mondays", (ShelvedChart("club-1", KAKURO_TEXT, "Zoë 山田", "Club"),)
)


def test_version_1_is_what_is_written_and_read():
    assert json.loads(write_shelf_file(SHELF)) == VERSION_1
    assert read_shelf_file(json.dumps(VERSION_1)) == SHELF


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_charts_come_with_their_slugs_and_credits(encoding):
    (reading,) = read_charts(write_shelf_file(SHELF).encode(encoding))
    assert (reading.grid, reading.slug) == (KAKURO, "club-1")
    assert (reading.author, reading.source) == ("Zoë 山田", "Club")


def test_a_chart_of_the_other_game_is_refused_alone():
    charts = [{"text": SUMMANDUM_TEXT}, {"text": KAKURO_TEXT}]
    readings = read_charts(json.dumps(VERSION_1 | {"charts": charts}))
    assert [reading.grid for reading in readings] == [None, KAKURO]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 2}, "version 2, from a newer release"),
        ({"version": "1"}, "“version” must be a whole number"),
        ({"format": "other"}, "not a shelf file"),
        ({"shelf": {"kind": "sudoku"}}, "“kind” that is none of summandum, kakuro"),
        ({"charts": {}}, "“charts” must be a list"),
        ({"charts": [{"slug": "a"}]}, "Chart 1 has no “text”"),
        (
            {"charts": [{"text": "", "author": "\0"}]},
            "Chart 1 has an entry “author” that is not text",
        ),
        ({"charts": [{"text": ""}] * 5001}, "limit of 5,000 charts"),
    ],
)
def test_a_fault_of_the_whole_file_is_named(change, cause):
    assert cause in refusal(json.dumps(VERSION_1 | change))


def test_broken_json_is_refused():
    assert "line 3, column" in refusal(write_shelf_file(SHELF).replace('"version"', "version"))
    assert "too deep" in refusal('{"a":' * 100_000)
