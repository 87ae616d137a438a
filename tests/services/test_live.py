"""Live boards and races on PostgreSQL and Redis, with the players on two web processes."""

import asyncio
from contextlib import contextmanager
from threading import Thread

import pytest
from channels_redis.pubsub import RedisPubSubChannelLayer
from playwright.sync_api import expect
from redis import Redis as RedisClient

from leaderboard.live import relay
from tests.browser.live.watching import watch
from tests.browser.races.racer import race_to_the_rematch
from tests.chromium import PATIENCE_MS, launch_chromium
from tests.leaderboard.live.sockets import Follower, names
from tests.leaderboard.races.crowd import CHOICE, race_in_a_crowd
from tests.machine import wait_until
from tests.services.servers import Redis, Site, query, run_summandum
from tests.services.visitor import Visitor

FAULTS = [("kill", "start"), ("hang", "resume")]
VOID_ADA = """
from leaderboard.boards.claims import set_status
set_status(time=FastestTime.objects.get(player__name="Ada"), status="voided")
"""


class Cluster:
    def __init__(self, env, redis, one, other):
        self.env, self.redis, self.one, self.other = env, redis, one, other

    def stock_pool(self):
        """With a shelf's charts, so that no process has to load the generator."""
        query(
            self.env,
            "UPDATE charts_chart SET origin = 'pool', shelf_id = NULL, grade = 'easy'"
            " WHERE kind = 'summandum' AND rows = 4 AND slug > 'summandum-4-02'"
            " OR origin = 'starter' AND rows = 4",
        )

    def skip_countdown(self, code):
        query(self.env, "UPDATE races_race SET starts_at = now() WHERE code = %s", [code])

    def count_relays(self):
        with RedisClient.from_url(self.redis.url) as client:
            return client.pubsub_numsub(f"asgi__group__{relay.GROUP}")[0][1]


@pytest.fixture(scope="module")
def cluster(new_env):
    with Redis() as redis:
        env = new_env(redis)
        with Site(env, "--prepared") as one, Site(env, "--prepared") as other:
            cluster = Cluster(env, redis, one, other)
            cluster.stock_pool()
            yield cluster


def test_a_claim_its_voiding_and_a_race_reach_browsers_on_another_process(cluster):
    one, other, slug = cluster.one, cluster.other, "summandum-4-01"
    with launch_chromium() as browser:
        pages = [
            browser.new_page(base_url=site.url, service_workers="block")
            for site in (one, other, other)
        ]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
        leaders = watch(pages[1], f"/charts/{slug}/leaderboard/").locator("#board tbody bdi")
        record = watch(pages[2], "/").locator(f"[data-record={slug}]")
        Visitor(one.url).sign_up("Ada").solve_and_claim(slug)
        expect(leaders).to_have_text(["Ada"])
        expect(record.locator("bdi")).to_have_text("Ada")
        run_summandum(cluster.env, "shell", "--command", VOID_ADA)
        expect(leaders).to_have_count(0)
        expect(record).to_be_hidden()

        race_to_the_rematch(*pages)
    assert "Traceback" not in one.log + other.log


def test_a_huge_message_is_not_read(cluster):
    with Follower(cluster.one.url, "atlas/") as atlas:
        atlas.socket.send("x" * 4097)
        assert atlas.closing_code() == 1009


def test_joins_starts_finishes_and_rematches_at_once_take_their_turns(cluster):
    race_in_a_crowd([cluster.one.url, cluster.other.url], cluster.skip_countdown)


def test_a_race_and_a_board_outlast_a_killed_process_a_lost_host_and_a_failing_redis(cluster):
    one, other, redis, slug = cluster.one, cluster.other, cluster.redis, "summandum-4-02"
    host, *racers = (Visitor(one.url) for _ in range(3))
    code = host.call("races/", CHOICE).json()["code"]
    path = f"races/{code}/"
    for racer in racers:
        racer.call(f"{path}join/").raise_for_status()
    one.kill()
    one.start()
    host.call(f"{path}leave/").raise_for_status()
    racers[0].call(f"{path}start/").raise_for_status()
    cluster.skip_countdown(code)

    board_path = f"charts/{slug}/leaderboard/"
    with Follower(other.url, board_path) as board, Follower(other.url, path) as room:
        for place, (racer, (fail, mend)) in enumerate(zip(racers, FAULTS, strict=True), 1):
            getattr(redis, fail)()
            opened = racer.call(f"{path}attempt/", {"page": racer.page}).json()
            racer.finish(opened).raise_for_status()
            racer.sign_up(fail).solve_and_claim(slug)
            room.until(lambda state, n=place: state["seats"][n - 1]["place"] == n)
            board.until(lambda message, name=fail: name in names(message))
            with Follower(other.url, board_path) as late:
                assert fail in names(late.next())
            getattr(redis, mend)()
            wait_until(lambda: cluster.count_relays() == 2)


@contextmanager
def running_relays(url, heard):
    """Two relays, with no hub to hide a lost message. Gives the first one's `tell`."""
    loop, stop = asyncio.new_event_loop(), asyncio.Event()
    relays = [relay.Relay(RedisPubSubChannelLayer(hosts=[url]), heard.update) for _ in range(2)]

    async def run():
        tasks.extend(asyncio.create_task(each.run()) for each in relays)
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
