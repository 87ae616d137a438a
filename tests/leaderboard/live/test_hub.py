import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import pytest
from django.db import OperationalError

from leaderboard.live import hub
from leaderboard.live.feeds import Feed

pytestmark = pytest.mark.django_db(transaction=True)

source = {}


@dataclass(frozen=True)
class Counter(Feed):
    kind = "counter"

    @classmethod
    def revisions(cls, keys):
        if source.pop("fault", None):
            raise OperationalError
        return {key: source[key] for key in keys if key in source}

    def read(self):
        return {"value": source[self.key]}

    def changes(self, old, new):
        return {"added": new["value"] - old["value"]}


@pytest.fixture
def run(monkeypatch):
    """Runs a test's coroutine beside a hub, in a thread that Playwright's loop is not in."""
    monkeypatch.setattr(hub, "GAP_SECONDS", 0)
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 0.05)
    source.clear()
    source["a"] = 1

    async def beside_a_hub(test):
        running = hub.Hub()
        task = asyncio.create_task(running.run())
        await asyncio.wait_for(test(running), 20)
        task.cancel()

    with ThreadPoolExecutor(1) as thread:
        yield lambda test: thread.submit(asyncio.run, beside_a_hub(test)).result()


async def read(texts):
    message = json.loads(await anext(texts))
    del message["type"]
    return message


def test_a_sweep_finds_untold_changes_even_after_a_fault_of_the_database(run):
    async def test(running):
        texts = running.follow(Counter("a"))
        assert await read(texts) == {"value": 1}
        source.update(fault=True, a=3)
        assert await read(texts) == {"added": 2}
        del source["a"]
        assert await anext(texts, None) is None

    run(test)


def test_a_slow_reader_holds_up_nobody_and_skips_to_the_whole_state(run):
    async def test(running):
        quick, slow = running.follow(Counter("a")), running.follow(Counter("a"))
        assert await read(quick) == await read(slow)
        for value in (2, 3, 4):
            source["a"] = value
            assert await read(quick) == {"added": 1}
        assert await read(slow) == {"value": 4}

    run(test)


def test_a_newcomer_is_never_sent_a_state_from_before_it_came(run, monkeypatch):
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 3600)

    async def test(running):
        early = running.follow(Counter("a"))
        await read(early)
        source["a"] = 2
        assert await read(running.follow(Counter("a"))) == {"value": 2}

    run(test)
