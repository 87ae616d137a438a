from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.machine import wait_until
from tests.summandum_site.edge.views import made, seen

pytestmark = pytest.mark.usefixtures("test_views")
NOT_READY = {"code": "not_ready", "detail": "It is being made."}


def ask(site, seconds):
    return httpx.post(f"{site.url}/api/thing/?seconds={seconds}", content="mine", timeout=60)


def test_requests_wait_without_a_thread_and_each_counts_and_orders_once(site, caplog):
    with ThreadPoolExecutor(10) as callers:
        asked = [callers.submit(ask, site, 60) for _ in range(10)]
        wait_until(lambda: seen.count("ordered") == 10 and len(seen) > 40)
        assert httpx.get(f"{site.url}/health/ready/", timeout=20).status_code == 200
        made.set()
        assert [call.result().json() for call in asked] == [{"body": "mine"}] * 10
    assert seen.count("ordered") == 10
    assert len(set(seen) - {"ordered"}) == 10, "each run has the same body and the same guest"
    assert not [record for record in caplog.records if record.name == "django.request"]


def test_past_its_deadline_the_caller_is_told_to_come_back(site):
    answer = ask(site, 0.2)
    assert (answer.status_code, answer.json()) == (503, NOT_READY)
    assert answer.headers["Retry-After"] == "5"


def test_without_the_edge_a_view_runs_once(client, db):
    answer = client.get("/api/thing/?seconds=60")
    assert (answer.status_code, answer.json(), len(seen)) == (503, NOT_READY, 2)
