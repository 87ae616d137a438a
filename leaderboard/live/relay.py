"""Tells the other web processes which topics have changed, over the channel layer.

It is only a shortcut: each hub also checks the database every few seconds. So a message may be
lost, and nothing here is ever waited for.
"""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from redis import RedisError

logger = logging.getLogger(__name__)

GROUP = "changes"
GAP_SECONDS = 0.05
PULSE_SECONDS = 2.0
LAYER_FAULTS = (RedisError, OSError)  # A timeout is an OSError.


class Relay:
    def __init__(self, layer: Any, on_news: Callable[[Iterable[str]], None]) -> None:
        self._layer = layer
        self._on_news = on_news
        self._name = uuid4().hex
        self._unsent: set[str] = set()
        self._has_news = asyncio.Event()

    def tell(self, topic: str) -> None:
        self._unsent.add(topic)
        self._has_news.set()

    async def run(self) -> None:
        has_failed = False
        while True:
            try:
                async with asyncio.timeout(PULSE_SECONDS):
                    channel = await self._layer.new_channel()
                    await self._layer.group_add(GROUP, channel)
                has_failed = False
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._send())
                    tasks.create_task(self._listen(channel))
            except* LAYER_FAULTS as faults:
                if not has_failed:
                    logger.warning("Live updates are slower without Redis: %r", faults.exceptions)
                has_failed = True
            self._unsent.clear()
            with suppress(*LAYER_FAULTS):
                async with asyncio.timeout(PULSE_SECONDS):
                    await self._layer.flush()  # Drops this process's connections, and no more.
            await asyncio.sleep(PULSE_SECONDS / 2)

    async def _send(self) -> None:
        """With no news it sends a pulse, whose echo shows that the subscription still works."""
        while True:
            topics, self._unsent = list(self._unsent), set()
            self._has_news.clear()
            async with asyncio.timeout(PULSE_SECONDS):
                message = {"type": GROUP, "sender": self._name, "topics": topics}
                await self._layer.group_send(GROUP, message)
            await asyncio.sleep(GAP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(PULSE_SECONDS):
                    await self._has_news.wait()

    async def _listen(self, channel: str) -> None:
        while True:
            async with asyncio.timeout(3 * PULSE_SECONDS):
                message = await self._layer.receive(channel)
            if message["sender"] != self._name:
                self._on_news(message["topics"])
