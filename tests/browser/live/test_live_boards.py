import pytest
from playwright.sync_api import expect

from leaderboard.boards.claims import set_status
from leaderboard.live import hub
from leaderboard.models import FastestTime, TimeStatus
from tests.browser.live.watching import watch
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_account, make_chart, make_time
from tests.leaderboard.daily.stock import make_daily


@pytest.fixture(autouse=True)
def _quick_sweeps(monkeypatch):
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 0.3)


def board_path(chart):
    return f"{chart.get_absolute_url()}leaderboard/"


def names(page):
    return page.locator("#board tbody bdi")


def test_a_claim_in_one_browser_shows_in_others_and_so_does_its_voiding(site, new_page):
    chart = make_chart()
    board, atlas = watch(new_page(), board_path(chart)), watch(new_page(), "/")
    requests = []
    for page in (board, atlas):
        page.on("request", lambda request: requests.append(request.url))
    record = atlas.locator(f"[data-record='{chart.slug}']")

    player = ChartPage(new_page(make_account("<b>Ada</b>")), chart)
    sockets = []
    player.page.on("websocket", lambda socket: sockets.append(socket))
    player.open().let_time_pass(5000)
    player.solve()
    player.button("Claim").click()
    expect(names(board)).to_have_text(["<b>Ada</b>"])
    expect(board.locator("caption")).to_contain_text("1 time,")
    expect(record.locator("bdi")).to_have_text("<b>Ada</b>")
    expect(record).to_be_visible()

    set_status(time=FastestTime.objects.get(), status=TimeStatus.VOIDED)
    expect(board.get_by_text("No time claimed yet")).to_be_visible()
    expect(record).to_be_hidden()
    assert [url for url in requests if "/static/" not in url and "/me/" not in url] == []
    assert sockets == []


def test_an_update_keeps_the_focus_and_the_scroll_and_follows_the_players_own_time(site, new_page):
    chart, ada = make_chart(), make_account("Ada")
    for seconds in range(11, 29):
        make_time(chart, time_ms=seconds * 1000)
    own = make_time(chart, ada)
    page = watch(new_page(ada), board_path(chart))
    link = page.locator("#board tbody tr").nth(15).get_by_role("link").first
    link.focus()
    focus = "document.activeElement.href"
    before, top = page.evaluate(focus), page.evaluate("scrollY")
    assert top > 0

    make_time(chart, time_ms=40_000)
    expect(page.locator("[data-live=own] b")).to_have_text("20")
    expect(page.locator("tr.own bdi")).to_have_text("Ada")
    assert (page.evaluate(focus), page.evaluate("scrollY")) == (before, top)

    make_time(chart, time_ms=41_000)
    expect(page.get_by_role("link", name="Show my rank")).to_be_visible()
    expect(page.get_by_role("link", name="Next")).to_be_visible()
    expect(page.locator("[data-live=own] b")).to_have_text("21")
    set_status(time=own, status=TimeStatus.VOIDED)
    expect(page.locator("#board > .notice")).to_contain_text("was voided by a curator")


def test_the_daily_leaders_a_shelfs_board_and_the_record_holders_follow_claims(site, page):
    chart, daily = make_chart(), make_daily()
    for path, claimed in [
        ("/daily/", daily),
        ("/records/", chart),
        (f"/shelves/{chart.shelf.slug}/leaderboard/", chart),
    ]:
        leaders = watch(page, path).locator(".ranks tbody bdi")
        time = make_time(claimed)
        expect(leaders).to_have_text([time.player.name])
        set_status(time=time, status=TimeStatus.VOIDED)
        expect(leaders).to_have_count(0)


def test_a_dropped_socket_reconnects_and_catches_up(site, page):
    chart = make_chart()
    watch(page, board_path(chart))
    site.stop()
    make_time(chart, make_account("Ada"))
    site.start()
    expect(names(page)).to_have_text(["Ada"])


def test_leaving_the_atlas_for_a_chart_closes_its_socket(site, page):
    chart = make_chart()
    with page.expect_websocket() as opened:
        page.goto("/")
    with opened.value.expect_event("close"):
        page.locator(f"a[data-slug='{chart.slug}']").click()


def test_the_daily_cards_rank_follows_its_table(site, new_page):
    daily, ada = make_daily(), make_account("Ada")
    make_time(daily, ada)
    card = watch(new_page(ada), "/daily/").locator("#summandum-card")
    expect(card.locator(".outcome")).to_contain_text("Rank 1")
    for rank in (2, 3, 4, 5):
        make_time(daily, time_ms=30_000 + rank)
        expect(card.locator(".outcome")).to_contain_text(f"Rank {rank}")


def test_a_board_catches_up_with_claims_made_before_its_socket_connects(site, page):
    first, ada = make_chart(), make_account("Ada")
    second = make_chart(index=1, shelf=first.shelf)
    make_time(first, ada)
    page.route(
        "**/summary-board.js", lambda route: make_time(second, ada) and route.continue_(), times=1
    )
    page.goto(f"/shelves/{first.shelf.slug}/leaderboard/")
    expect(page.locator(".ranks tbody .time")).to_have_text("2:00.0")


def test_a_board_that_is_up_to_date_is_not_fetched_again(site, page):
    chart = make_chart()
    for claimed in (chart, make_daily()):
        make_time(claimed)
    fetched = []
    page.on("request", lambda request: fetched.append((request.resource_type, request.url)))
    for path in ("/daily/", "/records/", f"/shelves/{chart.shelf.slug}/leaderboard/"):
        watch(page, path).wait_for_timeout(400)
        assert ("fetch", page.url) not in fetched
