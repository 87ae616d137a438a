"""xlsx, xls and ods workbooks. Each sheet is read as text with tabs between its cells."""

import json
import subprocess
import sys
from collections.abc import Iterator

from game.errors import ChartError
from game.formats import text, workbook_process
from game.formats.found import Found
from game.formats.limits import check_chart_count
from game.table import Medium

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def find_charts(data: bytes) -> Iterator[Found]:
    sheets = _read_sheets(data)
    check_chart_count(len(sheets))
    for name, rows in sheets:
        if len({column for row in rows for column, cell in enumerate(row) if cell}) == 1:
            # Text pasted into a sheet lands in one column, a line or more to a cell.
            charts = text.find_charts(text.split_lines("\n".join(map("".join, rows))))
        else:
            lines = ("\t".join(_one_line(cell) for cell in row) + "\t" for row in rows)
            charts = text.find_charts(text.split_lines("\n".join(lines)), Medium.SHEET)
        for found in charts:
            yield found._replace(where=f"sheet “{name[:40]}”, {found.where}")


def _one_line(cell: str) -> str:
    return " ".join(cell.split()).replace('"', "”")


def _read_sheets(data: bytes) -> list[tuple[str, list[list[str]]]]:
    command = [sys.executable, "-P", workbook_process.__file__]
    result = subprocess.run(command, input=data, capture_output=True, check=False)  # noqa: S603
    if result.returncode == 0:
        return [(name, rows) for name, rows in json.loads(result.stdout)]
    if result.returncode == workbook_process.REFUSED:
        raise ChartError(json.loads(result.stdout))
    raise ChartError(workbook_process.DAMAGED)  # It ran into a limit, and was stopped.
