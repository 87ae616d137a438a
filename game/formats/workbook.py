"""xlsx workbooks, with one chart on each sheet."""

from collections.abc import Iterator
from functools import cached_property, partial
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.reader.excel import ExcelReader

from game.errors import ChartError
from game.formats import text
from game.formats.captions import Line, is_comment, strip_captions
from game.formats.found import Found
from game.formats.limits import MAX_EXTENT, MEGABYTE, SIZE_LIMIT, check_chart_count
from game.formats.sheet import read_sheet
from game.grid import Grid

MOST_GROWTH = 20
"""Real workbooks unpack to some ten times their size."""

UNPACKED = range(4 * MEGABYTE, 64 * MEGABYTE + 1)
"""Any workbook may unpack to the first of these sizes, and none to more than the last."""

MAX_CELLS = 5_000_000
"""Cells walked in all the sheets. Formatted empty ones count, as does each empty row."""


def find_charts(data: bytes) -> list[Found]:
    try:
        _check_size(data)
        return list(_Book(data).find_charts())
    except ChartError:
        raise
    except Exception as error:  # A damaged archive fails in openpyxl with errors of any type.
        raise ChartError(
            "This is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV."
        ) from error


def _check_size(data: bytes) -> None:
    """zipfile never unpacks a part to more than its stated size, so that can be trusted."""
    limit = min(max(MOST_GROWTH * len(data), UNPACKED[0]), UNPACKED[-1])
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise ChartError(
                f"The workbook unpacks to more than the limit for its size, {limit // MEGABYTE} MB."
            )
    reader: Any = ExcelReader(BytesIO(data), read_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    parts = [link.target for _, link in reader.parser.find_sheets()]
    check_chart_count(len(parts))
    if len(set(parts)) < len(parts):
        raise ChartError("The workbook is damaged: several sheets share the same cells.")


class _Book:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.cells_left = MAX_CELLS

    def _open(self, *, results: bool) -> Workbook:
        return load_workbook(
            BytesIO(self.data), read_only=True, data_only=results, keep_links=False
        )

    @cached_property
    def _results(self) -> dict[str, Any]:
        """The sheets again, with what each formula last came to in its place."""
        return {sheet.title: sheet for sheet in self._open(results=True).worksheets}

    def find_charts(self) -> Iterator[Found]:
        for sheet in self._open(results=False).worksheets:
            where = f"sheet “{sheet.title[:40]}”"
            cells = self._used_cells(sheet)
            if any(max(place) >= MAX_EXTENT for place in cells):
                yield Found(where, _refuse_far_cells)
                continue
            if formulas := [place for place, cell in cells.items() if cell.data_type == "f"]:
                results = self._used_cells(self._results[sheet.title])
                # A formula with no stored result stays, to be refused and not read as empty.
                cells |= {place: results[place] for place in formulas if place in results}
            yield from _find_in_sheet(where, {at: _text(cell.value) for at, cell in cells.items()})

    def _used_cells(self, sheet: Any) -> dict[tuple[int, int], Any]:
        sheet.reset_dimensions()  # The stated ones may be anything.
        cells = {}
        for r, row in enumerate(sheet.iter_rows()):
            self.cells_left -= len(row) + 1
            if self.cells_left < 0:
                raise ChartError(f"The workbook is over the limit of {MAX_CELLS:,} cells.")
            for c, cell in enumerate(row):
                if cell.value is not None or cell.data_type == "str":
                    cells[r, c] = cell
                    if max(r, c) >= MAX_EXTENT:
                        return cells
        return cells


def _text(value: object) -> str:
    return "" if value is None else str(value).strip()


def _refuse_far_cells() -> Grid:
    raise ChartError(f"The sheet has cells past row or column {MAX_EXTENT}. {SIZE_LIMIT}")


def _find_in_sheet(where: str, cells: dict[tuple[int, int], str]) -> Iterator[Found]:
    height, width = (1 + max((place[axis] for place in cells), default=0) for axis in (0, 1))
    rows: list[list[str]] = [[] for _ in range(height)]
    for (r, c), cell in cells.items():
        rows[r] += [""] * (c - len(rows[r])) + [cell]
    lines = ["\t".join(row).strip() for row in rows]
    if len({c for _, c in cells}) == 1:
        # Text pasted into a sheet lands in one column, a line to a cell.
        for found in text.find_charts("\n".join(lines)):
            yield found._replace(where=f"{where}, {found.where}")
        return
    if kept := strip_captions(
        [Line(r, line) for r, line in enumerate(lines) if not is_comment(line)]
    ):
        chart = [rows[line.number] for line in kept]
        yield Found(where, partial(_read_chart, chart, width, from_corner=kept[0].number == 0))


def _read_chart(rows: list[list[str]], width: int, *, from_corner: bool) -> Grid:
    padded = [row + [""] * (width - len(row)) for row in rows]
    return read_sheet(padded, endless=True, from_corner=from_corner)
