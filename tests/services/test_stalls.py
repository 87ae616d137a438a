"""Nothing that holds up the real server holds up a bystander, or goes into a ranked time."""

import os
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.machine import wait_until
from tests.services.servers import Site, is_alive, site_environment
from tests.services.visitor import Visitor

STALL_SECONDS = 2.5
# The verdict forgives half a second, so a stall that was charged would add two.
QUICKEST_MS = 1000


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    return tmp_path_factory.mktemp("stalls")


@pytest.fixture(scope="module")
def site(data_dir):
    with Site(site_environment(data_dir, SUMMANDUM_THREADS="2")) as site:
        yield site


@pytest.fixture(scope="module", autouse=True)
def idle_connection(site):
    """Made first, so that it idles while the other tests run."""
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        connection.request("GET", "/health/live/")
        connection.getresponse().read()
        yield connection, time.monotonic()


@contextmanager
def write_lock(data_dir):
    with closing(sqlite3.connect(data_dir / "summandum.sqlite3", timeout=30)) as database:
        database.execute("BEGIN IMMEDIATE")
        yield


def test_finishes_that_queue_behind_a_lock_keep_their_times_and_pages_go_on(site, data_dir):
    players = [Visitor(site.url) for _ in range(5)]
    began = time.monotonic()
    openings = [player.open_chart("summandum-4-01").json() for player in players]
    with ThreadPoolExecutor(5) as threads, write_lock(data_dir):
        finishes = threads.map(lambda p, opened: p.finish(opened, 0), players, openings)
        honest_ms = (time.monotonic() - began) * 1000
        time.sleep(STALL_SECONDS)
        assert httpx.get(site.url, timeout=10).status_code == 200
        threads.shutdown(wait=False)
    assert max(finish.json()["time_ms"] for finish in finishes) < honest_ms + QUICKEST_MS


def test_an_idle_connection_outlasts_uvicorns_five_seconds(idle_connection):
    connection, idle_since = idle_connection
    time.sleep(max(0, idle_since + 5.5 - time.monotonic()))
    connection.request("GET", "/health/live/")
    assert connection.getresponse().status == 200


def test_a_paused_postgresql_gives_503_and_costs_a_finish_nothing(production_env, postgres):
    with Site(production_env, "--prepared") as site, ThreadPoolExecutor(16) as threads:
        finisher, opener = Visitor(site.url), Visitor(site.url)
        opener.open_chart("summandum-4-02")
        began = time.monotonic()
        opened = finisher.open_chart("summandum-4-01").json()
        with postgres.paused():
            honest_ms = (time.monotonic() - began) * 1000
            paths = ["/", "/health/ready/", "/api/v1/charts/summandum-4-01/leaderboard/"] * 3
            calls = [
                threads.submit(finisher.finish, opened, 0),
                threads.submit(opener.open_chart, "summandum-4-01"),
                *(threads.submit(httpx.get, site.url + path, timeout=20) for path in paths),
            ]
            assert {call.result().status_code for call in calls} == {503}
            assert httpx.get(f"{site.url}/health/live/").status_code == 200
            style = calls[2].result().text.partition('stylesheet" href="')[2].partition('"')[0]
            assert httpx.get(site.url + style).headers["Content-Type"].startswith("text/css")
        wait_until(site.is_ready)
        assert finisher.finish(opened, 0).json()["time_ms"] < honest_ms + QUICKEST_MS
        assert opener.open_chart("summandum-4-01").status_code == 201, "no clock was running"


def test_the_file_limit_is_raised_and_sockets_are_refused_before_http_suffers(site):
    process = psutil.Process(site.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_NOFILE)
    assert soft >= min(hard, 65_536)
    process.rlimit(psutil.RLIMIT_NOFILE, (120, hard))
    address = f"ws://127.0.0.1:{site.port}/ws/atlas/"
    try:
        with ExitStack() as sockets:
            for _ in range(60):
                sockets.enter_context(connect(address, origin=site.url))
            with pytest.raises(InvalidStatus):
                connect(address, origin=site.url)
            assert httpx.get(site.url, timeout=20).status_code == 200
        with connect(address, origin=site.url) as socket:
            assert socket.recv(20)
    finally:
        process.rlimit(psutil.RLIMIT_NOFILE, (soft, hard))


def test_a_socket_costs_one_file_with_redis_too(production_env):
    with Site(production_env, "--prepared") as site, ExitStack() as sockets:
        process = psutil.Process(site.process.pid)
        before = process.num_fds()
        for _ in range(40):
            address = f"ws://127.0.0.1:{site.port}/ws/atlas/"
            sockets.enter_context(connect(address, origin=site.url)).recv(20)
        assert process.num_fds() - before < 40 + 15


def test_a_killed_worker_leaves_nothing_behind_and_survives_broken_queue_files(site, data_dir):
    server = psutil.Process(site.process.pid)
    schedule = wait_until(lambda: list(data_dir.glob("beat-schedule*")), seconds=90)
    family = server.children(recursive=True)
    family[0].send_signal(signal.SIGKILL)
    wait_until(lambda: not any(map(is_alive, family)))

    for path in schedule:
        path.unlink(missing_ok=True)
    for folder in ("queue", "queue-ready"):
        (empty := data_dir / folder / f"0_{folder}.celery.msg").touch()
        os.utime(empty, (0, 0))
    (data_dir / "queue-control" / "celery.exchange").write_text("")
    (worker,) = wait_until(lambda: set(server.children()) - set(family))
    wait_until(lambda: list(data_dir.glob("beat-schedule*")), seconds=90)
    wait_until(lambda: not list(data_dir.glob("queue*/0_*")))
    assert is_alive(worker)
    assert "Traceback" not in site.log
