"""A socket follows one feed, and all that it may say is "ping"."""

import asyncio
from contextlib import aclosing, suppress
from enum import IntEnum
from io import BytesIO
from time import monotonic
from typing import Any
from urllib.parse import urlsplit

from asgiref.sync import sync_to_async
from channels.db import database_sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.contrib.auth import get_user
from django.core.exceptions import DisallowedHost
from django.core.handlers.asgi import ASGIRequest
from django.db import DatabaseError
from rest_framework.exceptions import Throttled

from leaderboard.live.feeds import Feed
from leaderboard.live.publishing import Broadcaster
from summandum_site.accounts.players import find_player
from summandum_site.accounts.sessions import SessionStore
from summandum_site.base.languages import language_of
from summandum_site.base.rate_limits import client_address, spend

LONGEST_MESSAGE = 64
MOST_MESSAGES, IN_SECONDS = 10, 10
# How long a private feed's socket may outlast the sign-in that opened it.
RECHECK_SECONDS = 60


class Closing(IntEnum):
    """4000 and the status that HTTP would give."""

    NOT_UNDERSTOOD = 4400
    NOT_FOUND = 4404
    TOO_LARGE = 4413
    TOO_MANY = 4429
    UNAVAILABLE = 4503


class FeedConsumer(AsyncWebsocketConsumer):
    # No layer: the relay subscribes once for the process, so sockets open and last without Redis.
    channel_layer_alias = "none"

    def __init__(self, feed_class: type[Feed]) -> None:
        super().__init__()
        self._feed_class = feed_class
        self._tasks: list[asyncio.Task[None]] = []
        self._window_began, self._messages = monotonic(), 0
        self._is_closing = False

    async def connect(self) -> None:
        request = ASGIRequest({**self.scope, "method": "GET"}, BytesIO())
        if not _is_from_this_site(request):
            await self.close()
            return
        await self.accept()
        try:
            await sync_to_async(spend, thread_sensitive=False)("socket", client_address(request))
        except Throttled:
            await self._end(Closing.TOO_MANY, "Too many sockets from this address.")
            return
        feed = self._feed_class(**self.scope["url_route"]["kwargs"], language=language_of(request))
        work = self._forward_to_player(feed, request) if feed.is_private else self._forward(feed)
        self._tasks.append(asyncio.create_task(work))

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if monotonic() - self._window_began > IN_SECONDS:
            self._window_began, self._messages = monotonic(), 0
        self._messages += 1
        if len(text_data or bytes_data or "") > LONGEST_MESSAGE:
            await self._end(Closing.TOO_LARGE, f"At most {LONGEST_MESSAGE} characters.")
        elif self._messages > MOST_MESSAGES:
            await self._end(Closing.TOO_MANY, f"At most {MOST_MESSAGES} in {IN_SECONDS} s.")
        elif text_data != "ping":
            await self._end(Closing.NOT_UNDERSTOOD, "The only message is ping.")
        else:
            await self.send('{"type":"pong"}')

    async def disconnect(self, code: int) -> None:
        for task in self._tasks:
            task.cancel()

    async def send(self, *args: Any, **kwargs: Any) -> None:
        if not self._is_closing:
            with suppress(OSError):  # The client has gone, and `disconnect` follows.
                await super().send(*args, **kwargs)

    async def _forward(self, feed: Feed, player_id: int | None = None) -> None:
        async with aclosing(Broadcaster.on_this_loop().hub.follow(feed, player_id)) as texts:
            async for text in texts:
                await self.send(text)
        await self._end(Closing.NOT_FOUND, "There is no such thing to follow.")

    async def _forward_to_player(self, feed: Feed, request: ASGIRequest) -> None:
        try:
            player_id = await _player_id_of(request)
            self._tasks.append(asyncio.create_task(self._forward(feed, player_id)))
            await asyncio.sleep(RECHECK_SECONDS)
            while await _player_id_of(request) == player_id:
                await asyncio.sleep(RECHECK_SECONDS)
        except DatabaseError:
            await self._end(Closing.UNAVAILABLE, "The player could not be checked.")
        else:
            await self._end(Closing.NOT_FOUND, "The sign-in has ended.")

    async def _end(self, code: Closing, reason: str) -> None:
        if not self._is_closing:
            self._is_closing = True
            with suppress(OSError):
                await self.close(code.value, reason)


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.close()


@database_sync_to_async
def _player_id_of(request: ASGIRequest) -> int | None:
    request.session = SessionStore(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
    request.user = get_user(request)
    player = find_player(request)
    return player.pk if player else None


def _is_from_this_site(request: ASGIRequest) -> bool:
    """As for CSRF. Channels' own check would let in any other site on an allowed host's name."""
    origin = request.headers.get("Origin", "")
    try:
        is_same_host = urlsplit(origin).netloc == request.get_host()
    except (DisallowedHost, ValueError):
        return False
    return is_same_host or origin in settings.CSRF_TRUSTED_ORIGINS
