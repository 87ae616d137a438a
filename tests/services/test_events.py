"""Events on PostgreSQL and Redis, behind one address with two web processes."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from tests.browser.events.stories import a_classs_week, a_clubs_evening
from tests.chromium import PATIENCE_MS, launch_chromium
from tests.services.balancer import Balancer
from tests.services.servers import Redis, Site, query, stock_pool
from tests.services.visitor import Visitor

# A running process's clock cannot be moved, so all that it is compared with moves the other way.
MOVE_BACK = """
WITH moved AS (
    UPDATE events_event SET opens_at = opens_at - %(by)s, closes_at = closes_at - %(by)s,
        expires_at = expires_at - %(by)s, revision = revision + 1)
UPDATE leaderboard_attempt SET opened_at = opened_at - %(by)s, finished_at = finished_at - %(by)s
"""


class Cluster:
    def __init__(self, one, other, url):
        self.one, self.other, self.url = one, other, url
        self.host = Visitor(url).sign_up("Ada")
        self.ahead = timedelta()

    def move_clock(self, moment):
        by = moment - datetime.now(UTC) - self.ahead
        self.ahead += by
        query(self.one.env, MOVE_BACK, {"by": by})


@pytest.fixture(scope="module")
def _cluster(new_env):
    with Redis() as redis:
        env = new_env(redis)
        stock_pool(env, "summandum", 6)
        with (
            Site(env, "--prepared") as one,
            Site(env, "--prepared") as other,
            Balancer(one, other) as balancer,
        ):
            yield Cluster(one, other, balancer.url)


@pytest.fixture
def cluster(_cluster):
    if not _cluster.one.is_ready():
        _cluster.one.start()
    _cluster.ahead = timedelta()
    yield _cluster
    assert "Traceback" not in _cluster.one.log + _cluster.other.log


def test_joins_openings_and_finishes_at_once_take_their_turns(cluster):
    path = cluster.host.host_event()

    def take_part(number):
        """Two ask for each nickname."""
        visitor = Visitor(cluster.url)
        joined = visitor.call(f"{path}join/", {"nickname": f"Pupil {number // 2}"})
        if joined.is_success:
            opened = visitor.call(f"{path}charts/1/attempt/", {"page": visitor.page})
            visitor.finish(opened.json()).raise_for_status()
        return joined.status_code

    with ThreadPoolExecutor(12) as threads:
        assert sorted(threads.map(take_part, range(12))) == [200] * 6 + [409] * 6
    state = cluster.host.get(f"/api/v1/{path}").json()
    assert [row["solved"] for row in state["members"]] == [1] * 6
    assert state["revision"] == 3 * 6


@pytest.mark.parametrize("story", [a_classs_week, a_clubs_evening])
def test_an_event_outlasts_a_web_process_that_is_killed_during_a_chart(cluster, story):
    with launch_chromium() as browser:

        def new_page(**options):
            page = browser.new_page(base_url=cluster.url, service_workers="block", **options)
            page.set_default_timeout(PATIENCE_MS)
            return page

        host = new_page(timezone_id="Europe/Berlin")
        cookies = cluster.host.cookies.items()
        host.context.add_cookies([{"name": n, "value": v, "url": cluster.url} for n, v in cookies])
        story(host, new_page, datetime.now(UTC), cluster.move_clock, cluster.one.kill)
    assert not cluster.one.is_ready()
