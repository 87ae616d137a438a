"""One hub a web process reads each changed feed once, and hands the text to all its sockets."""

import asyncio
import json
import logging
from collections import defaultdict
from collections.abc import AsyncGenerator, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.core.serializers.json import DjangoJSONEncoder
from django.utils.translation import override

from leaderboard.live.feeds import Feed, Message

logger = logging.getLogger(__name__)

# The least time between two readings, which is what coalesces a burst.
GAP_SECONDS = 0.2
# How often every followed feed is checked, for changes that nobody told this process of.
SWEEP_SECONDS = 2.0


@dataclass(frozen=True, slots=True)
class Snapshot:
    """One state of a feed, with its messages for a new socket and for one that has the last."""

    number: int
    revision: object
    state: Message
    whole: str
    since_previous: str
    audience: Collection[int] | None


@dataclass(slots=True)
class Subscribers:
    """The sockets of this process that follow one feed."""

    size: int = 0
    snapshot: Snapshot | None = None
    # Counts the readings, so that a newcomer can wait for one that began after it came.
    readings_begun: int = 0
    readings_done: int = 0
    has_newcomers: bool = False
    updated: asyncio.Event = field(default_factory=asyncio.Event)


class Hub:
    def __init__(self) -> None:
        self._subscribers: dict[Feed, Subscribers] = {}
        self._changed: set[str] = set()
        self._has_work = asyncio.Event()

    def note_changes(self, topics: Iterable[str]) -> None:
        self._changed.update(topics)
        if self._changed:
            self._has_work.set()

    async def follow(self, feed: Feed, player_id: int | None = None) -> AsyncGenerator[str]:
        """The feed's whole state, then its changes, while it exists and admits the player.

        Nothing queues up for a slow reader: it skips to the latest whole state.
        """
        subscribers = self._subscribers.setdefault(feed, Subscribers())
        subscribers.size += 1
        try:
            # A snapshot from before now could be older than the page that the player has.
            stale = subscribers.readings_begun
            self.note_changes([feed.topic])
            while subscribers.readings_done <= stale:
                subscribers.has_newcomers = True
                await subscribers.updated.wait()
            sent = -1
            while snapshot := subscribers.snapshot:
                if snapshot.audience is not None and player_id not in snapshot.audience:
                    return
                if snapshot.number == sent:
                    await subscribers.updated.wait()
                    continue
                yield snapshot.since_previous if snapshot.number == sent + 1 else snapshot.whole
                sent = snapshot.number
        finally:
            subscribers.size -= 1
            if not subscribers.size:
                del self._subscribers[feed]

    async def run(self) -> None:
        next_sweep = monotonic() + SWEEP_SECONDS
        while True:
            with suppress(TimeoutError):
                # Python 3.11's `wait_for` can swallow a cancellation, and so hang a shutdown.
                async with asyncio.timeout(next_sweep - monotonic()):
                    await self._has_work.wait()
            began = monotonic()
            if is_sweep := began >= next_sweep:
                next_sweep = began + SWEEP_SECONDS
            changed, self._changed = self._changed, set()
            self._has_work.clear()
            due = {f: a for f, a in self._subscribers.items() if is_sweep or f.topic in changed}
            if due:
                try:
                    await self._refresh(due)
                except Exception:
                    logger.exception("Live feeds were not read, and wait for the next sweep")
            if changed or due:
                # However many feeds there are, reading them takes half the time at most.
                await asyncio.sleep(max(GAP_SECONDS, monotonic() - began))

    async def _refresh(self, due: dict[Feed, Subscribers]) -> None:
        for subscribers in due.values():
            subscribers.readings_begun += 1
        known = {feed: subscribers.snapshot for feed, subscribers in due.items()}
        snapshots = await database_sync_to_async(_read_snapshots)(known)
        for feed, subscribers in due.items():
            snapshot = snapshots.get(feed)
            subscribers.snapshot, subscribers.readings_done = snapshot, subscribers.readings_begun
            if subscribers.has_newcomers or _number(snapshot) != _number(known[feed]):
                subscribers.has_newcomers = False
                subscribers.updated.set()
                subscribers.updated.clear()


def _number(snapshot: Snapshot | None) -> int:
    return snapshot.number if snapshot else 0


def _read_snapshots(known: dict[Feed, Snapshot | None]) -> dict[Feed, Snapshot]:
    """The current snapshot of each feed that still exists."""
    by_class: dict[type[Feed], list[Feed]] = defaultdict(list)
    for feed in known:
        by_class[type(feed)].append(feed)
    snapshots = {}
    for feed_class, feeds in by_class.items():
        revisions = feed_class.revisions({feed.key for feed in feeds})
        for feed in feeds:
            if feed.key in revisions:
                with suppress(ObjectDoesNotExist), override(feed.language):
                    snapshots[feed] = _next_snapshot(feed, known[feed], revisions[feed.key])
    return snapshots


def _next_snapshot(feed: Feed, last: Snapshot | None, revision: object) -> Snapshot:
    if last and last.revision == revision:
        return last
    state, audience = feed.read(), feed.audience()
    changes = feed.changes(last.state, state) if last else state
    whole = _write(feed, state | feed.label(revision))
    if last and changes is None:
        return Snapshot(last.number, revision, state, whole, last.since_previous, audience)
    since_previous = _write(feed, changes) if changes and changes is not state else whole
    return Snapshot(_number(last) + 1, revision, state, whole, since_previous, audience)


def _write(feed: Feed, message: Message) -> str:
    return json.dumps({"type": feed.kind, **message}, cls=DjangoJSONEncoder, separators=(",", ":"))
