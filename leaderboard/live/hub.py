"""One hub a web process reads each changed feed once, and hands the text to all its sockets."""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.core.serializers.json import DjangoJSONEncoder

from leaderboard.live.feeds import Feed, Message

logger = logging.getLogger(__name__)

# The least time between two readings, which is what coalesces a burst.
GAP_SECONDS = 0.2
# How often every followed feed is checked, for changes that nobody told this process of.
SWEEP_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Edition:
    number: int
    revision: object
    state: Message
    whole: str
    since_previous: str


@dataclass(slots=True)
class Audience:
    size: int = 0
    edition: Edition | None = None
    # Counts the readings, so that a newcomer can wait for one that began after it came.
    readings_begun: int = 0
    readings_done: int = 0
    has_newcomers: bool = False
    updated: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    def __init__(self) -> None:
        self._audiences: dict[Feed, Audience] = {}
        self._changed: set[str] = set()
        self._has_work = asyncio.Event()

    def note_changes(self, topics: Iterable[str]) -> None:
        self._changed.update(topics)
        if self._changed:
            self._has_work.set()

    async def follow(self, feed: Feed) -> AsyncGenerator[str]:
        """The feed's whole state, then its changes, for as long as it exists.

        Nothing queues up for a slow reader: it skips to the latest whole state.
        """
        audience = self._audiences.setdefault(feed, Audience())
        audience.size += 1
        try:
            # An edition from before now could be older than the page that the player has.
            stale = audience.readings_begun
            self.note_changes([feed.topic])
            while audience.readings_done <= stale:
                audience.has_newcomers = True
                await audience.updated.wait()
            sent = -1
            while edition := audience.edition:
                if edition.number == sent:
                    await audience.updated.wait()
                    continue
                yield edition.since_previous if edition.number == sent + 1 else edition.whole
                sent = edition.number
        finally:
            audience.size -= 1
            if not audience.size:
                del self._audiences[feed]

    async def run(self) -> None:
        next_sweep = monotonic() + SWEEP_SECONDS
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._has_work.wait(), next_sweep - monotonic())
            began = monotonic()
            if is_sweep := began >= next_sweep:
                next_sweep = began + SWEEP_SECONDS
            changed, self._changed = self._changed, set()
            self._has_work.clear()
            due = {f: a for f, a in self._audiences.items() if is_sweep or f.topic in changed}
            if due:
                try:
                    await self._refresh(due)
                except Exception:
                    logger.exception("Live feeds were not read, and wait for the next sweep")
            if changed or due:
                # However many feeds there are, reading them takes half the time at most.
                await asyncio.sleep(max(GAP_SECONDS, monotonic() - began))

    async def _refresh(self, due: dict[Feed, Audience]) -> None:
        for audience in due.values():
            audience.readings_begun += 1
        known = {feed: audience.edition for feed, audience in due.items()}
        editions = await database_sync_to_async(_read_editions)(known)
        for feed, audience in due.items():
            edition = editions.get(feed)
            audience.edition, audience.readings_done = edition, audience.readings_begun
            if audience.has_newcomers or _number(edition) != _number(known[feed]):
                audience.has_newcomers = False
                audience.updated.set()
                audience.updated.clear()


def _number(edition: Edition | None) -> int:
    return edition.number if edition else 0


def _read_editions(known: dict[Feed, Edition | None]) -> dict[Feed, Edition]:
    """The current edition of each feed that still exists."""
    by_class: dict[type[Feed], list[Feed]] = defaultdict(list)
    for feed in known:
        by_class[type(feed)].append(feed)
    editions = {}
    for feed_class, feeds in by_class.items():
        revisions = feed_class.revisions({feed.key for feed in feeds})
        for feed in feeds:
            if feed.key in revisions:
                with suppress(ObjectDoesNotExist):
                    editions[feed] = _next_edition(feed, known[feed], revisions[feed.key])
    return editions


def _next_edition(feed: Feed, last: Edition | None, revision: object) -> Edition:
    if last and last.revision == revision:
        return last
    state = feed.read()
    changes = feed.changes(last.state, state) if last else state
    if last and changes is None:
        return Edition(last.number, revision, state, last.whole, last.since_previous)
    whole = _write(feed, state)
    since_previous = _write(feed, changes) if changes and changes is not state else whole
    return Edition(_number(last) + 1, revision, state, whole, since_previous)


def _write(feed: Feed, message: Message) -> str:
    return json.dumps({"type": feed.kind, **message}, cls=DjangoJSONEncoder, separators=(",", ":"))
