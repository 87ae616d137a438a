"""What the commands on charts share."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

from game.formats.limits import MAX_BYTES

Item = TypeVar("Item")


def read_file(name: str) -> bytes:
    """`-` is standard input. Reads just enough of a file that is too large to tell that it is."""
    with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def with_progress(items: Iterable[Item], description: str, total: int) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, description, total, console=Console(stderr=True), transient=True)
