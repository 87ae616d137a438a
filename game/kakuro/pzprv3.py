"""Kakuro in the file format of the puzz.link editor, whose clue cells are `across,down`."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise

from game.errors import CellError, ChartError, check_width, printable
from game.grid import Grid
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import LARGEST_SIDE
from game.kakuro.tokens import BLOCK, WHITE, clue_token
from game.language import gettext
from game.notation import Document

_HEADING = re.compile(r"\s*pzprv3(?:\.\d+)?\s*(?:/|$)", re.IGNORECASE)
_APPENDIX = re.compile(r"\s*(?:info|history):\s*\{")
_STRING = r'"(?:[^"\\]|\\.){0,2000}"'
_NUMBER = r"(-1|[0-9]{1,9})"


def find_documents(lines: Sequence[str]) -> Iterator[Document]:
    starts = [index for index, line in enumerate(lines) if _HEADING.match(line)]
    for start, limit in pairwise([*starts, len(lines)]):
        own = lines[start:limit]
        own = own[: _past_appendix(own, _past_grids(own))]
        text = "\n".join(line for line in own if line.strip())
        credit = (_credit(text, name) for name in ("author", "source"))
        yield Document(range(start, start + len(own)), partial(read_pzprv3, text), *credit)


def _past_grids(lines: Sequence[str]) -> int:
    """The chart and the answers below it. Where their size is not clear, a blank line ends them."""
    used = [index for index, line in enumerate(lines[: 5 * LARGEST_SIDE]) if line.strip()]
    with suppress(ChartError):
        height, width = _read_size(_split("\n".join(lines[index] for index in used[:4])))
        if any("/" in lines[index].rstrip("/ \t") for index in used[:4]):
            return 1
        chart, answers = used[: 4 + height], used[4 + height : 3 + 2 * height]
        rows = [lines[index].rstrip("/ \t").split() for index in (*chart[4:], *answers)]
        if [len(row) for row in rows[:height]] == [width] * height:
            is_answer = [len(row) for row in rows[height:]] == [width - 1] * (height - 1)
            is_next = is_answer and answers[0] - chart[-1] == chart[-1] - chart[-2]
            if is_next or not answers or len(rows[height]) != width - 1:
                return (answers if is_next else chart)[-1] + 1
    return next((index for index, line in enumerate(lines) if not line.strip()), len(lines))


def _past_appendix(lines: Sequence[str], start: int) -> int:
    """The credits and the history of moves, which are JSON."""
    first = next((index for index in range(start, len(lines)) if lines[index].strip()), None)
    if first is None or not _APPENDIX.match(lines[first]):
        return start
    depth = 0
    for index in range(first, len(lines)):
        outside_strings = re.sub(_STRING, "", lines[index])
        depth += outside_strings.count("{") - outside_strings.count("}")
        if depth <= 0:
            return index + 1
    return first + 1


def _credit(text: str, name: str) -> str:
    if match := re.search(rf'"{name}"\s*:\s*({_STRING})', text):
        with suppress(ValueError):
            return printable(" ".join(json.loads(match[1]).split()))
    return ""


def read_side(digits: str) -> int:
    """A stated number of rows or columns that leaves the clue border out."""
    if not (digits.isascii() and digits.isdecimal() and digits.strip("0")):
        cause = gettext("“%(text)s” is not a number of rows or columns.")
        raise ChartError(cause % {"text": digits[:20]})
    if len(digits) > 9 or int(digits) >= LARGEST_SIDE:
        cause = gettext(
            "A side of %(count)s cells and a clue is too long. "
            "The size limit for a Kakuro is %(most)s×%(most)s."
        )
        raise ChartError(cause % {"count": digits[:20], "most": LARGEST_SIDE})
    return int(digits)


def _split(text: str) -> list[str]:
    return [line.strip() for line in re.split(r"/\s*\n|[/\n]", text, maxsplit=2 * LARGEST_SIDE)]


def _read_size(lines: Sequence[str]) -> tuple[int, int]:
    """The rows and the columns, with the clue border."""
    if len(lines) < 4:
        raise ChartError(gettext("The pzprv3 file is cut short before its size."))
    if lines[1].lower() != "kakuro":
        cause = gettext("This pzprv3 file is for “%(game)s”. Only Kakuro can be read.")
        raise ChartError(cause % {"game": lines[1][:20]})
    return read_side(lines[2]) + 1, read_side(lines[3]) + 1


def read_pzprv3(text: str) -> Grid:
    lines = _split(text)
    height, width = _read_size(lines)
    rows = [line.split() for line in lines[4 : 4 + height]]
    if len(rows) < height:
        cause = gettext("The pzprv3 file is cut short: it has %(count)s of its %(height)s rows.")
        raise ChartError(cause % {"count": len(rows), "height": height})
    check_width(rows, width)
    return KakuroGrid.from_tokens(
        [[_token(cell, r, c) for c, cell in enumerate(row)] for r, row in enumerate(rows)]
    )


def _token(cell: str, row: int, column: int) -> str:
    if row == column == 0:
        return BLOCK
    if row == 0 or column == 0:
        if not re.fullmatch(_NUMBER, cell):
            cause = gettext("the border has “%(text)s” where a number should be")
            raise CellError((row, column), cause % {"text": cell[:20]})
        return clue_token(int(cell), 0) if row == 0 else clue_token(0, int(cell))
    if cell == ".":
        return WHITE
    if clue := re.fullmatch(f"{_NUMBER},{_NUMBER}", cell):
        return clue_token(down=int(clue[2]), across=int(clue[1]))
    cause = gettext("“%(text)s” is not a white cell (.) or a clue (across,down)")
    raise CellError((row, column), cause % {"text": cell[:20]})
