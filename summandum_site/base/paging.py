"""Pages of rows, for the site, the API and the desk. shell/pager.html draws their links."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

PAGE_SIZE = 20

Row = TypeVar("Row")


def rows_on(number: int) -> slice:
    """The rows of a page, which is counted from 1."""
    return slice((number - 1) * PAGE_SIZE, number * PAGE_SIZE)


def page_holding(rank: int) -> int:
    return (rank - 1) // PAGE_SIZE + 1


def asked_page(request: HttpRequest, count: int) -> Page[int]:
    """The page nearest to the one asked for. The caller reads its rows by `rows_on`."""
    return Paginator(range(count), PAGE_SIZE).get_page(request.GET.get("page"))


def uncounted_page(request: HttpRequest, fetch: Callable[[int, int], Sequence[Row]]) -> Page[Row]:
    """For rows too many to count. `fetch` takes a start and a stop, as a slice does."""
    number = asked_page(request, 10**8).number
    span = rows_on(number)
    rows = fetch(span.start, span.stop + 1)
    known: Any = range(span.start + len(rows))
    return Page(rows[:PAGE_SIZE], number, Paginator(known, PAGE_SIZE))
