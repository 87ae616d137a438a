"""xlsx, xls and ods workbooks. Each sheet is read as text with tabs between its cells."""

import json
import subprocess
import sys
from collections.abc import Iterator

from game.errors import ChartError
from game.formats import text, workbook_process
from game.formats.found import Found
from game.formats.limits import check_chart_count
from game.language import gettext, grouped
from game.table import Medium

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def find_charts(data: bytes) -> Iterator[Found]:
    sheets = _read_sheets(data)
    check_chart_count(len(sheets))
    for name, rows in sheets:
        if len({column for row in rows for column, cell in enumerate(row) if cell}) == 1:
            # Text pasted into a sheet lands in one column, a line or more to a cell.
            charts = text.find_charts("\n".join(map("".join, rows)))
        else:
            lines = ("\t".join(_one_line(cell) for cell in row) + "\t" for row in rows)
            charts = text.find_charts("\n".join(lines), Medium.SHEET)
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
        raise _refusal(*json.loads(result.stdout))
    raise _refusal("damaged")  # It ran into a limit, and was stopped.


def _refusal(cause: str, most: int = 0) -> ChartError:
    sentences = {
        "damaged": gettext(
            "This is not an xlsx, xls or ods workbook, or it is damaged, or over the size limit. "
            "Delete any cells that lie far from its charts, and save it again."
        ),
        "password": gettext("The workbook has a password. Save it without one."),
        "cells": gettext("The workbook is over the limit of %(most)s cells."),
        "text": gettext("Its text is over the limit of %(most)s MB."),
        "unpacked": gettext("The workbook unpacks to over the limit for its size, %(most)s MB."),
    }
    return ChartError(sentences[cause] % {"most": grouped(most)})
