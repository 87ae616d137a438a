"""A program that takes a workbook on standard input, and prints its sheets' cells as JSON.

Calamine lays a sheet out in full, and ends its process where memory runs out. Two cells in
opposite corners are enough for that, so it gets a process of its own, with limits.
"""

import json
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from zipfile import ZipFile

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
)

REFUSED = 3
"""The exit status where what is printed is a refusal: its cause, and the limit."""

MEGABYTE = 1024 * 1024
MAX_MEMORY = 512 * MEGABYTE
MAX_TEXT = 10 * MEGABYTE

MAX_CELLS = 5_000_000
"""In all the sheets, from A1 to the last used row and column of each."""

MOST_GROWTH = {False: 20, True: 100}
"""A real xlsx unpacks to some ten times its size, and an ods (True) to some fifty."""

UNPACKED = range(4 * MEGABYTE, 64 * MEGABYTE + 1)
"""Any workbook may unpack to the first of these sizes, and none to more than the last."""

_UNCALCULATED = re.compile(
    rb'<c r="(\w+)"(?![^<>]* t="str")[^<>]*><f\b[^<>]*(?:/>|>([^<]*)</f>)(?:<v ?/>|<v></v>)?</c>'
)


class RefusalError(Exception):
    """Takes a cause and its limit, which `workbook.py` puts in the reader's language."""


def main() -> int:
    data = sys.stdin.buffer.read()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        seconds = 3 + 3 * len(data) // MEGABYTE
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        print(json.dumps(list(_sheets(data))))
    except RefusalError as refusal:
        cause = refusal.args
    except PasswordError:
        cause = ("password", 0)
    except Exception:  # A damaged archive fails with errors of any type.
        cause = ("damaged", 0)
    else:
        return 0
    print(json.dumps(cause))
    return REFUSED


def _sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    is_archive = data.startswith(b"PK")
    is_xlsx = is_archive and b"xl/workbook.xml" in data
    book = CalamineWorkbook.from_filelike(_unpack(data) if is_archive else BytesIO(data))
    cells = letters = 0
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=False, load_hyperlinks=is_xlsx)
        last_row, last_column = sheet.end or (0, 0)
        cells += (last_row + 1) * (last_column + 1)
        if cells > MAX_CELLS:
            raise RefusalError("cells", MAX_CELLS)
        rows = _rows(sheet, has_links=is_xlsx)
        letters += sum(len(cell) for row in rows for cell in row)
        if letters > MAX_TEXT:
            raise RefusalError("text", MAX_TEXT // MEGABYTE)
        yield about.name, rows


def _unpack(data: bytes) -> BytesIO:
    """The archive without compression. zipfile unpacks no part to more than its stated size."""
    unpacked = BytesIO()
    with ZipFile(BytesIO(data)) as archive, ZipFile(unpacked, "w") as copy:
        growth = MOST_GROWTH["content.xml" in archive.namelist()]
        limit = min(max(growth * len(data), UNPACKED[0]), UNPACKED[-1])
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise RefusalError("unpacked", limit // MEGABYTE)
        for part in archive.infolist():
            content = archive.read(part)
            if b"<!ENTITY" in content:  # Calamine would read each use of it as nothing.
                raise RefusalError("damaged", 0)
            # Calamine takes a formula with no stored result for an empty cell, so it becomes text.
            formula = rb'<c r="\1" t="inlineStr"><is><t>=\2</t></is></c>'
            copy.writestr(part.filename, _UNCALCULATED.sub(formula, content))
    unpacked.seek(0)
    return unpacked


def _rows(sheet: CalamineSheet, *, has_links: bool) -> list[list[str]]:
    values = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    rows = [[_text(value) for value in row] for row in values]
    for link in sheet.hyperlinks if has_links else ():
        (r, c), _ = link.range
        if link.target and r < len(rows) and c < len(rows[r]) and "://" not in rows[r][c]:
            rows[r][c] += f" {link.target}"
    return rows


def _text(value: object) -> str:
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).strip()


if __name__ == "__main__":
    sys.exit(main())
