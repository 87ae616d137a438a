"""The pages of a board, for shell/pager.html."""

from django.core.paginator import Page, Paginator
from django.http import HttpRequest

from leaderboard.boards.ranking import PAGE_SIZE


def asked_page(request: HttpRequest, count: int) -> Page[int]:
    """Of so many rows, which the caller reads by the page's number."""
    return Paginator(range(count), PAGE_SIZE).get_page(request.GET.get("page"))


def page_holding(rank: int) -> int:
    return (rank - 1) // PAGE_SIZE + 1
