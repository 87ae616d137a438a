"""The sockets' addresses, and the HTML that a board's socket carries for its page."""

from typing import Any

from django.urls import path, re_path

from charts.models import Chart
from frontend.boards.rows import draw_rows
from leaderboard.boards import ranking
from leaderboard.boards.feeds import AtlasFeed, BoardFeed
from leaderboard.boards.summary_feeds import RecordsFeed, ShelfFeed, SprintFeed
from leaderboard.events.state import EventFeed
from leaderboard.live.consumers import FeedConsumer, NoSuchSocket
from leaderboard.live.feeds import Feed, Message
from leaderboard.races.state import RaceFeed


class DrawnBoardFeed(BoardFeed):
    """Drawn once for all who watch, so that none of them has to fetch the page again."""

    def describe(self, chart: Chart, rows: list[ranking.Row], count: int) -> Message:
        return super().describe(chart, rows, count) | {"html": draw_rows(chart.slug, rows)}


def _following(feed_class: type[Feed]) -> Any:
    return FeedConsumer.as_asgi(feed_class=feed_class)


socket_patterns: list[Any] = [
    path("ws/atlas/", _following(AtlasFeed)),
    path("ws/charts/<slug:key>/leaderboard/", _following(DrawnBoardFeed)),
    path("ws/charts/<slug:key>/leaderboard/<int:page>/", _following(DrawnBoardFeed)),
    path("ws/shelves/<slug:key>/leaderboard/", _following(ShelfFeed)),
    re_path(r"^ws/sprints/(?P<key>[\w-]+)/(?P<period>week|all-time)/$", _following(SprintFeed)),
    path("ws/records/", _following(RecordsFeed)),
    path("ws/races/<slug:key>/", _following(RaceFeed)),
    path("ws/events/<slug:key>/", _following(EventFeed)),
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
