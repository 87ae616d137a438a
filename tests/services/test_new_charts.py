"""With a dry pool, a real worker makes the charts, or else a child of the web process does."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.machine import wait_until
from tests.services.servers import Site, Worker, is_alive, site_environment
from tests.services.visitor import Visitor

LARGE = {"kind": "summandum", "size": 20, "grade": "hard"}
KAKURO = {"kind": "kakuro", "size": 7, "grade": "easy"}


def ask_at_once(site, calls):
    visitors = [Visitor(site.url) for _ in calls]
    with ThreadPoolExecutor(len(calls)) as threads:
        answers = threads.map(lambda visitor, call: visitor.call(*call), visitors, calls)
        return [answer.raise_for_status().json() for answer in answers]


def has_loaded_the_compiler(site):
    return any("llvmlite" in part.path for part in psutil.Process(site.process.pid).memory_maps())


def serve_a_crowd(site, crowd):
    answers = ask_at_once(
        site,
        [("daily/", {"kind": "kakuro"})] * 4
        + [("races/", KAKURO)] * 2
        + [("free-play/", LARGE)] * crowd,
    )
    dailies, races, free = answers[:4], answers[4:6], answers[6:]
    assert len({daily["slug"] for daily in dailies}) == 1
    assert len({race["code"] for race in races}) == 2
    assert len({chart["slug"] for chart in free}) == crowd
    opened = Visitor(site.url).open_chart(free[-1]["slug"]).json()
    assert opened["rules"]["cell_count"] == 40
    assert not has_loaded_the_compiler(site)


def test_on_a_first_start_a_crowd_gets_its_charts(tmp_path):
    with Site(site_environment(tmp_path)) as site:
        serve_a_crowd(site, 30)


def test_a_worker_makes_them_on_postgresql_and_redis(production_env):
    with Site(production_env, "--prepared") as site, Worker(production_env) as worker:
        serve_a_crowd(site, 8)
        wait_until(lambda: "run_errands" in worker.log)


@pytest.mark.parametrize("is_redis_hung", [False, True])
def test_with_no_worker_a_child_makes_them_and_ends_with_the_server(
    production_env, redis, is_redis_hung
):
    with Site(production_env, "--prepared") as site:
        if is_redis_hung:
            redis.hang()
        choice = KAKURO if is_redis_hung else LARGE
        assert len(ask_at_once(site, [("races/", choice), ("daily/", {"kind": "summandum"})])) == 2
        assert not has_loaded_the_compiler(site)
        children = psutil.Process(site.process.pid).children()
        assert children
        site.process.kill()
        wait_until(lambda: not any(map(is_alive, children)))
