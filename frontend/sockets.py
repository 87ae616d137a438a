"""The sockets' addresses."""

from typing import Any

from django.urls import path, re_path

from frontend.boards.rows import DrawnBoardFeed
from leaderboard.boards.feeds import AtlasFeed
from leaderboard.boards.summary_feeds import RecordsFeed, ShelfFeed, SprintFeed
from leaderboard.events.state import EventFeed
from leaderboard.live.consumers import FeedConsumer, NoSuchSocket
from leaderboard.live.feeds import Feed
from leaderboard.races.state import RaceFeed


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
