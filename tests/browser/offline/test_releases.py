import pytest
from django.core.cache import caches
from playwright.sync_api import expect

from frontend.games.kakuro.help import EXAMPLE as KAKURO
from summandum_site import asgi
from tests.browser.offline.device import (
    IS_SETTLED,
    RELEASES,
    cut_network,
    forget_http_cache,
    restart_app,
    save_shelf,
    wait_for_worker,
)
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, tile, visit
from tests.factories import make_chart
from tests.machine import wait_until

NEXT = "/static/next-release/"


@pytest.fixture
def release(site, settings):
    """Call it to serve the static files at a new address, and none at the old."""

    def serve_at(address):
        settings.STATIC_URL = address
        caches["template_fragments"].clear()
        asgi.wsgi.load_middleware()

    first = settings.STATIC_URL
    yield lambda: serve_at(NEXT)
    serve_at(first)


def test_a_new_release_spares_the_chart_in_play_and_all_that_is_saved(page, site, charts, release):
    timed = make_chart("kakuro", text=KAKURO.text)
    ChartPage(page, charts[0]).open().enter(0, 2)
    visit(page, "/")
    save_shelf(page, charts[0].shelf)
    click(page, "Kakuro")
    tile(page, timed).click()
    play = ChartPage(page, timed).wait()
    wait_for_worker(page)
    old_script = page.locator("script[type=module]").get_attribute("src")

    release()
    forget_http_cache(page)
    assert page.request.get(old_script).status == 404
    page.get_by_role("link", name="Atlas").click()
    wait_until(lambda: len(page.evaluate(RELEASES)) == 2 and page.evaluate(IS_SETTLED))
    tile(page, timed).click()
    # Modules that the old page has not imported yet.
    play.wait().menu("Whole chart")
    expect(play.dialog.locator(".board")).to_be_visible()
    play.press("Escape")
    play.solve()
    play.expect_accepted()
    play.button("Claim").click()
    expect(play.button("Sign up and claim")).to_be_visible()
    assert_same_load(page)

    # With no clock running, the atlas is where the page moves to the new release.
    play.press("Escape")
    page.get_by_role("link", name="Atlas").click()
    expect(page.locator(f"script[type=module][src^='{NEXT}']")).to_be_attached()
    cut_network(page, site)
    page.goto("about:blank")
    page = restart_app(page, charts[0].get_absolute_url())
    expect(page.locator(f"script[type=module][src^='{NEXT}']")).to_be_attached()
    play = ChartPage(page, charts[0]).wait()
    assert play.filled == {0: 2}
    play.take_hint()
    wait_until(lambda: page.evaluate(RELEASES) == [f"release:{NEXT}"])
