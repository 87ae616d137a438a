"""Pages with Previous and Next alone, since counting a million rows is slow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.http import HttpRequest

PAGE_SIZE = 25

Row = TypeVar("Row")


@dataclass(frozen=True, slots=True)
class Page(Generic[Row]):
    rows: Sequence[Row]
    number: int
    has_next: bool


def fetch_page(request: HttpRequest, fetch: Callable[[int, int], Sequence[Row]]) -> Page[Row]:
    """`fetch` takes a start and a stop, as a slice does."""
    asked = request.GET.get("page", "")
    number = max(1, int(asked)) if asked.isdecimal() and len(asked) < 8 else 1
    start = (number - 1) * PAGE_SIZE
    rows = fetch(start, start + PAGE_SIZE + 1)
    return Page(rows[:PAGE_SIZE], number, has_next=len(rows) > PAGE_SIZE)
