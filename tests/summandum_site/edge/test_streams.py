from contextlib import ExitStack

import httpx
import pytest

from tests.machine import wait_until
from tests.summandum_site.edge.views import PARTS, seen

pytestmark = pytest.mark.usefixtures("test_views")


def test_a_stream_arrives_whole(site):
    assert len(httpx.get(f"{site.url}/download/", timeout=60).content) == PARTS * 2**14
    assert seen[-1] == "closed"


def test_readers_who_stall_hold_no_thread_and_little_memory(site, settings):
    readers = settings.WEB_THREADS + 1
    with ExitStack() as stack:
        for _ in range(readers):
            stack.enter_context(httpx.stream("GET", f"{site.url}/download/", timeout=20))
        assert httpx.get(f"{site.url}/health/ready/", timeout=20).status_code == 200
    wait_until(lambda: seen.count("closed") == readers)
    assert seen.count("part") < PARTS * readers / 4
