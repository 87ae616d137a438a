from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.offline.device import kept, open_shelf_dialog, wait_for_worker
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, tile
from tests.factories import make_chart

FILL_CACHES = """() => {
    const { put } = Cache.prototype;
    Cache.prototype.put = function (key, response) {
        if (!key.startsWith("/charts/")) return put.call(this, key, response);
        Cache.prototype.put = put;
        return Promise.reject(new DOMException("Quota exceeded.", "QuotaExceededError"));
    };
}"""
COUNT_POSTS = """() => {
    const send = fetch;
    window.posts = 0;
    window.fetch = async (url, request) =>
        url.includes("/long-") ? Response.json({ count: ++posts }) : send(url, request);
}"""


def saved_paths(page):
    return [key for key in kept(page) if key.startswith("saved:")]


def test_saving_warns_reports_failures_resumes_and_can_be_undone(page, charts):
    shelf, dialog, posts = charts[0].shelf, page.locator("dialog[open]"), []
    refusals = {3: 500, 4: 429}

    def answer(route):
        posts.append(route.request.url.split("/")[-3])
        if status := refusals.get(len(posts)):
            return route.fulfill(status=status, json={"code": "no", "detail": "Not just now."})
        return route.continue_()

    page.route("**/charts/*/offline/", answer)
    page.clock.install()
    page.goto(f"/shelves/{shelf.slug}/")
    wait_for_worker(page)
    open_shelf_dialog(page, shelf)
    expect(dialog).to_contain_text("will never be ranked")
    click(page, "Cancel")
    assert not Attempt.objects.exists()

    page.evaluate(FILL_CACHES)
    open_shelf_dialog(page, shelf)
    # Its second click comes down on Stop.
    page.get_by_role("button", name="Save", exact=True).dblclick()
    expect(dialog).to_contain_text("This device has no room for more.")
    click(page, "Save the rest")
    expect(dialog).to_contain_text("Saving stopped. Not just now.")
    expect(dialog).to_contain_text("1 of 3 charts saved")
    click(page, "Save the rest")
    expect(dialog).to_contain_text("Waiting a moment")
    page.clock.fast_forward(5000)
    expect(dialog).to_contain_text("3 of 3 charts saved")
    assert posts == [charts[index].slug for index in (0, 0, 1, 1, 1, 2)]
    assert not any("explanation" in text for text in page.evaluate("Object.values(localStorage)"))

    page.reload()
    expect(tile(page, charts[1])).to_contain_text("Saved")
    expect(tile(page, charts[1])).to_have_attribute("data-state", "new")
    open_shelf_dialog(page, shelf, "Saved for offline")
    expect(dialog).to_contain_text("is saved")
    assert_accessible(page)
    assert len(saved_paths(page)) == 4

    make_chart(index=3, shelf=shelf)
    page.reload()
    open_shelf_dialog(page, shelf)
    expect(dialog).to_contain_text("3 of 4 charts saved")
    click(page, "Remove")
    expect(dialog).to_have_count(0)
    expect(tile(page, charts[1])).to_have_attribute("data-state", "new")
    expect(tile(page, charts[1])).not_to_contain_text("Saved")
    assert saved_paths(page) == []


def test_saving_a_shelf_spares_the_time_of_a_finish_that_is_still_waiting(page, charts):
    play = ChartPage(page, charts[0]).open()
    page.route("**/finish/", lambda route: route.abort())
    play.solve()
    expect(play.verdict).to_contain_text("Your finish is kept here")
    page.goto("/")
    open_shelf_dialog(page, charts[0].shelf)
    click(page, "Save")
    expect(page.locator("dialog[open]")).to_contain_text("A finish is still waiting")
    assert not play.attempt.flags
    page.unroute("**/finish/")
    page.locator("dialog[open] [data-part=save]").click()
    expect(page.locator("dialog[open]")).to_contain_text("3 of 3 charts saved")
    assert play.attempt.time_ms is not None


def test_a_long_shelf_leaves_room_under_the_write_limit_and_can_be_stopped(page, charts, settings):
    shelf, dialog = charts[0].shelf, page.locator("dialog[open]")
    listed = [{"slug": f"long-{number}", "name": ["Long", ""]} for number in range(300)]
    listing = {"slug": shelf.slug, "title": shelf.title, "charts": listed}
    page.route("**/offline/shelves/*/", lambda route: route.fulfill(json=listing))
    page.clock.install()
    page.goto("/")
    page.evaluate(COUNT_POSTS)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    open_shelf_dialog(page, shelf)
    click(page, "Save")
    expect(dialog).to_contain_text("180 of 300 charts saved. Waiting a moment")
    assert page.evaluate("posts") == 180 < settings.RATE_LIMITS["write"][0]
    click(page, "Stop")
    page.clock.fast_forward(61_000)
    open_shelf_dialog(page, shelf)
    expect(dialog).to_contain_text("180 of 300 charts saved")
    assert page.evaluate("posts") == 180


def test_a_browser_with_no_workers_says_so_and_gives_up_no_time(page, charts):
    page.add_init_script("delete Navigator.prototype.serviceWorker; delete window.caches")
    page.goto("/")
    open_shelf_dialog(page, charts[0].shelf)
    expect(page.locator("dialog[open]")).to_contain_text("That needs a recent browser, HTTPS")
    expect(page.get_by_role("button", name="Save", exact=True)).to_be_hidden()
