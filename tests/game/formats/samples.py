"""Small charts of both games, and the files that hold them."""

import csv
from io import BytesIO, StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from hypothesis import strategies as st
from openpyxl import Workbook

from game.errors import ChartError
from game.formats.reading import read_charts
from game.kinds import load_grid

FILES = Path(__file__).parent / "files"

SUMMANDUM_TEXT = ". 2 . .\n5 3 . .\n. . . .\n. . . 5"
KAKURO_TEXT = "\\ 4\\ 11\\ \\\n\\3 . . 4\\\n\\12 . . .\n\\ \\4 . ."
COMMA_TEXT = "4 4\n- 4, 11, -\n,3 0 0 4,\n,12 0 0 0\n- ,4 0 0"
PZPRV3_TEXT = "pzprv3\nkakuro\n3\n3\n0 4 11 0\n3 . . 0,4\n12 . . .\n-1 4,-1 . ."
ADDRESS = "https://puzz.link/p?kakuro/3/3/l4-m-4l4b3c"

SUMMANDUM = load_grid("summandum", SUMMANDUM_TEXT)
KAKURO = load_grid("kakuro", KAKURO_TEXT)


def grids(data):
    readings = read_charts(data)
    assert [reading.error for reading in readings] == [None] * len(readings)
    return [reading.grid for reading in readings]


def refusal(data):
    """Why the file, or its only chart, is refused."""
    try:
        (reading,) = read_charts(data)
    except ChartError as error:
        return str(error)
    assert reading.grid is None
    return reading.error


def cells(grid):
    """As a person fills a spreadsheet: numbers as numbers, and nothing for a dot."""
    return [
        [None if token == "." else int(token) if token.isdigit() else token for token in row]
        for row in grid.tokens
    ]


def separated(rows, separator=",", **options):
    file = StringIO()
    csv.writer(file, delimiter=separator, **options).writerows(rows)
    return file.getvalue()


def xlsx(*sheets):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Page {number}")
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()


@st.composite
def any_kakuro(draw):
    """A random shape with the sums of random digits, however many solutions that leaves."""
    random = draw(st.randoms(use_true_random=True))
    height, width = random.randint(2, 10), random.randint(2, 10)
    white = {(r, c) for r in range(1, height) for c in range(1, width) if random.random() < 0.8}
    white.add((1, 1))

    def clue(r, c, down, across):
        length = 0
        while (r + (length + 1) * down, c + (length + 1) * across) in white:
            length += 1
        return sum(random.sample(range(1, 10), length)) or ""

    rows = (
        (
            "." if (r, c) in white else f"{clue(r, c, 1, 0)}\\{clue(r, c, 0, 1)}"
            for c in range(width)
        )
        for r in range(height)
    )
    return load_grid("kakuro", "\n".join(" ".join(row) for row in rows))


def edited(book, old, new):
    """The workbook with some of its XML replaced."""
    file = BytesIO()
    with ZipFile(BytesIO(book)) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        parts = {name: source.read(name) for name in source.namelist()}
        assert any(old in part for part in parts.values())
        for name, part in parts.items():
            target.writestr(name, part.replace(old, new))
    return file.getvalue()
