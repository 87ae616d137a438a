"""Servers are killed and hung while players keep solving."""

import time
from contextlib import contextmanager, suppress
from threading import Event, Thread

import httpx
import psutil
import pytest

from tests.machine import wait_until
from tests.services.servers import Site, Worker, query, site_environment, stock_pool
from tests.services.visitor import Visitor

SLUGS = [f"summandum-6-{number:02}" for number in range(1, 65)]


class Solvers:
    """Players who retry as the browser does, and note what the site acknowledged."""

    def __init__(self, url):
        self.players = {name: Visitor(url).sign_up(name) for name in ("Ada", "Bo", "Cy")}
        self.finishes, self.claims, self.statuses = {}, set(), set()
        self.stopping = Event()

    def insist(self, call, *arguments):
        while not self.stopping.is_set():
            with suppress(httpx.TransportError):
                answer = call(*arguments)
                self.statuses.add(answer.status_code)
                if answer.is_success:
                    return answer.json()
            time.sleep(0.1)
        raise InterruptedError

    def play(self, name, player):
        with suppress(InterruptedError):
            for slug in SLUGS:
                opened = self.insist(player.open_chart, slug)
                time.sleep(0.45)  # With the two seconds' grace, slow enough not to be held.
                self.finishes[name, slug] = self.insist(player.finish, opened, 2400)["time_ms"]
                self.insist(player.claim, opened)
                self.claims.add((name, slug))

    def wait_for_more_claims(self):
        before = len(self.claims)
        wait_until(lambda: len(self.claims) >= before + 6, seconds=60)


@contextmanager
def solving(site):
    """Afterwards, every acknowledged finish and claim must be in the database, once."""
    solvers = Solvers(site.url)
    threads = [Thread(target=solvers.play, args=player) for player in solvers.players.items()]
    for thread in threads:
        thread.start()
    try:
        solvers.wait_for_more_claims()
        yield solvers
        solvers.wait_for_more_claims()
    finally:
        solvers.stopping.set()
        for thread in threads:
            thread.join()

    assert solvers.statuses <= {200, 201, 503}
    for name, player in solvers.players.items():
        attempts = player.get("/account/data/").json()["attempts"]
        stored = {(name, attempt["slug"]): attempt for attempt in attempts}
        assert len(stored) == len(attempts)
        for key, time_ms in solvers.finishes.items():
            if key[0] == name:
                assert stored[key]["time_ms"] == time_ms
                assert key not in solvers.claims or stored[key]["claimed_at"]


@pytest.fixture
def site(production_env):
    with Site(production_env, "--prepared") as site:
        yield site


def test_killing_the_web_process_loses_nothing(site):
    with solving(site):
        site.kill()
        site.start()


def test_killing_postgresql_gives_503_then_recovers_and_loses_nothing(site, postgres):
    with solving(site) as solvers:
        postgres.kill()
        try:
            wait_until(lambda: 503 in solvers.statuses)
            page = httpx.get(site.url, timeout=30)
            assert (page.status_code, page.headers["Retry-After"]) == (503, "5")
            assert httpx.get(f"{site.url}/health/ready/", timeout=30).status_code == 503
            assert httpx.get(f"{site.url}/health/live/", timeout=30).status_code == 200
        finally:
            postgres.start()


def test_a_disk_that_takes_no_more_gives_503_then_recovers_and_loses_nothing(tmp_path):
    with Site(site_environment(tmp_path)) as site, solving(site) as solvers:
        # The kernel then refuses every write to a file, with no need for a disk of our own.
        process, unlimited = psutil.Process(site.process.pid), psutil.RLIM_INFINITY
        process.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited))
        wait_until(lambda: 503 in solvers.statuses)
        reader = Visitor(site.url)
        assert reader.open_chart("kakuro-7-01").json()["code"] == "unavailable"
        assert reader.leaderboard(SLUGS[0])["count"] == 3
        process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))


def test_killing_a_worker_loses_nothing_and_its_work_goes_on(site, production_env):
    def pool_size():
        return query(site.env, "SELECT count(*) FROM charts_chart WHERE origin = 'pool'")[0][0]

    with Worker(production_env | {"SUMMANDUM_POOL_SIZE": "50"}) as worker, solving(site):
        wait_until(pool_size)
        worker.kill()
        before = pool_size()
        worker.start()
        wait_until(lambda: pool_size() > before, seconds=60)


@pytest.mark.parametrize(("fail", "mend"), [("kill", "start"), ("hang", "resume")])
def test_play_and_rate_limits_go_on_without_redis(site, redis, fail, mend):
    # A pool for two minutes of the limit. test_new_charts.py has a dry one, with Redis hung.
    query(site.env, "UPDATE charts_chart SET rows = 7, columns = 7 WHERE kind = 'kakuro'")
    stock_pool(site.env, "kakuro", 7)
    with solving(site) as solvers:
        getattr(redis, fail)()
        # Every call fails if its answer takes over two seconds.
        player = Visitor(site.url, timeout=2).sign_in("Ada")
        player.solve_and_claim("summandum-4-01")
        assert player.leaderboard("summandum-4-01")["count"] == 1
        choice = {"kind": "kakuro", "size": 7, "grade": "easy"}
        assert 429 in (player.call("free-play/", choice).status_code for _ in range(41))
        guess = {"login": "Bo", "password": "a guess"}
        guesser = Visitor(site.url, timeout=2)
        assert any(
            "Too many" in guesser.post("/accounts/login/", data=guess).text for _ in range(11)
        )
        solvers.wait_for_more_claims()
        getattr(redis, mend)()
    assert 503 not in solvers.statuses
