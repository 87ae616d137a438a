"""From a request's thread to the server's event loop, where the hub and the relay run."""

import asyncio
from contextlib import suppress
from contextvars import Context
from typing import ClassVar, Protocol

from channels.layers import get_channel_layer
from django.db import transaction

from leaderboard.live.hub import Hub
from leaderboard.live.relay import Relay


class Followed(Protocol):
    """A feed, or the thing that one shows."""

    @property
    def topic(self) -> str: ...


class Broadcaster:
    """A web process's hub and relay."""

    current: ClassVar["Broadcaster | None"] = None

    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.hub = Hub()
        self._relay = Relay(get_channel_layer(), self.hub.note_changes)
        # In a context of their own, since they outlive the request that starts them.
        self._tasks = [
            self.loop.create_task(part.run(), context=Context()) for part in (self.hub, self._relay)
        ]

    @classmethod
    def on_this_loop(cls) -> "Broadcaster":
        if cls.current is None or cls.current.loop is not asyncio.get_running_loop():
            cls.current = cls()
        return cls.current

    def broadcast(self, topics: list[str]) -> None:
        self.hub.note_changes(topics)
        for topic in topics:
            self._relay.tell(topic)


def publish(*feeds: Followed) -> None:
    """After the commit, wake whoever follows the feeds. It does no I/O, and cannot fail.

    A worker or a command has no broadcaster, so its changes wait for each hub's next sweep.
    """

    def hand_over() -> None:
        if broadcaster := Broadcaster.current:
            with suppress(RuntimeError):  # The server has stopped.
                broadcaster.loop.call_soon_threadsafe(
                    broadcaster.broadcast, [feed.topic for feed in feeds]
                )

    transaction.on_commit(hand_over)
