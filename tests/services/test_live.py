"""Live boards and races, with the players on two web processes and real Redis."""

import asyncio
from contextlib import contextmanager
from threading import Thread

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer
from playwright.sync_api import expect
from redis import Redis

from leaderboard.live import relay
from tests.browser.races.racer import race_to_the_rematch
from tests.chromium import PATIENCE_MS, launch_chromium
from tests.leaderboard.live.sockets import Follower, names
from tests.machine import wait_until
from tests.services.servers import Site
from tests.services.visitor import Visitor

SLUG = "summandum-4-01"
FAULTS = [("kill", "start"), ("hang", "resume")]


@pytest.fixture
def sites(production_env):
    with Site(production_env, "--prepared") as one, Site(production_env, "--prepared") as other:
        yield one, other


def test_a_claim_and_a_race_reach_browsers_on_another_process(sites):
    one, other = sites
    with launch_chromium() as browser:
        pages = [browser.new_page(base_url=site.url) for site in (one, other, other)]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
        pages[1].goto(f"/charts/{SLUG}/leaderboard/")
        pages[2].goto("/")
        Visitor(one.url).sign_up("Ada").solve_and_claim(SLUG)
        expect(pages[1].locator("#board tbody bdi")).to_have_text(["Ada"])
        expect(pages[2].locator(f"[data-record={SLUG}] bdi")).to_have_text("Ada")

        race_to_the_rematch(*pages)
    assert "Traceback" not in one.log + other.log


def test_sockets_stay_open_and_up_to_date_while_redis_stops_and_hangs(sites, redis):
    one, other = sites
    path = f"charts/{SLUG}/leaderboard/"

    def count_relays():
        with Redis.from_url(redis.url) as client:
            return client.pubsub_numsub(f"asgi__group__{relay.GROUP}")[0][1]

    with Follower(other.url, path) as early:
        for fail, mend in FAULTS:
            getattr(redis, fail)()
            Visitor(one.url).sign_up(fail).solve_and_claim(SLUG)
            early.until(lambda message, name=fail: name in names(message))
            with Follower(other.url, path) as late:
                assert fail in names(late.next())
            getattr(redis, mend)()
            wait_until(lambda: count_relays() == 2)


@contextmanager
def running_relays(url, heard):
    """Two relays, with no hub to hide a lost message. Gives the first one's `tell`."""
    loop, stop = asyncio.new_event_loop(), asyncio.Event()
    relays = [relay.Relay(RedisPubSubChannelLayer(hosts=[url]), heard.update) for _ in range(2)]

    async def run():
        for each in relays:
            tasks.append(asyncio.create_task(each.run()))
        await stop.wait()

    def serve():
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(run())

    tasks, thread = [], Thread(target=serve, daemon=True)
    thread.start()
    try:
        yield lambda topic: loop.call_soon_threadsafe(relays[0].tell, topic)
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(30)


@pytest.mark.parametrize(("fail", "mend"), FAULTS)
def test_the_relay_resumes_by_itself_when_redis_returns(redis, fail, mend, monkeypatch, caplog):
    monkeypatch.setattr(relay, "PULSE_SECONDS", 0.3)
    heard = set()
    with running_relays(redis.url, heard) as tell:
        wait_until(lambda: tell("before") and "before" in heard)
        caplog.clear()
        getattr(redis, fail)()
        wait_until(lambda: caplog.text.count("slower without Redis") >= 2)
        getattr(redis, mend)()
        wait_until(lambda: tell("after") and "after" in heard)
