from uuid import uuid4

from playwright.sync_api import expect

from charts.models import Chart
from charts.shipping import add_shipped_charts
from leaderboard.attempts.opening import open_attempt
from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, follow, heading, pad, tile, visit
from tests.chromium import PHONE
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.leaderboard.test_times import WRITTEN


def test_the_atlas_shows_states_first_times_and_records_but_no_clues(new_page, charts):
    solved, begun, new = charts[:3]
    player = make_account()
    make_time(solved, player, 83_456)
    make_time(new, make_account("Ines"), 41_200)
    open_attempt(player=player, chart=begun, page=uuid4())
    page = new_page(player)
    visit(page, "/")
    expect(tile(page, solved)).to_contain_text("Solved: 1:23.4")
    expect(tile(page, begun)).to_have_text("2 Begun")
    expect(tile(page, new)).to_have_text("3 new Fastest: Ines 0:41.2")
    expect(page.locator(".shelf .tally")).to_have_text("1 of 8 solved")
    assert Attempt.objects.filter(player=player).count() == 2


def test_a_leaderboard_is_reached_with_no_clock_started_and_leads_to_ones_own_rank(
    new_page, charts
):
    player = make_account("Marit")
    for number in range(20):
        make_time(charts[0], make_account(f"Sailor {number}"), 10_000 + number)
    make_time(charts[0], player, 99_000)
    page = new_page(player)
    visit(page, "/")
    follow(page, "Leaderboards of Harbour", to="Harbour")
    expect(page.get_by_role("heading", name="Leaderboards")).to_be_focused()
    expect(page.get_by_role("link", name="Chart 2 No time yet")).to_be_visible()
    page.get_by_role("link", name="Chart 1 Fastest: Sailor 0").click()
    expect(page.get_by_text("You hold rank 21, with 1:39.0.")).to_be_visible()
    page.get_by_role("link", name="Show my rank").click()
    expect(page.locator("tr.own")).to_have_text("21 Marit 1:39.0")
    assert player.attempts.count() == 1


def test_every_shipped_chart_is_within_three_taps_and_two_screens(new_page):
    add_shipped_charts()
    page = new_page(**PHONE, reduced_motion="reduce")
    visit(page, "/")
    screen = page.viewport_size["height"]
    summandum = page.get_by_role("region", name="Summandum")
    expect(summandum).to_contain_text("Each edge takes every number from 0 up, once.")
    expect(page.get_by_role("link", name="Play Summandum", exact=True)).to_be_in_viewport(ratio=1)
    expect(summandum.locator("h3")).to_have_text([f"Summandum {n}×{n}" for n in (4, 5, 6)])
    expect(page.locator(".tiles a:visible")).to_have_count(8)
    assert page.evaluate("document.documentElement.scrollHeight") < 2 * screen

    reached = []
    for game in ("Summandum", "Kakuro"):
        page.get_by_role("button", name=game, exact=True).tap()
        for shelf in page.locator(".shelf:visible").all():
            if shelf.get_attribute("open") is None:
                shelf.locator("summary").tap()
                expect(shelf.locator(".tiles a").first).to_be_in_viewport()
            tiles = page.locator(".tiles a:visible")
            reached += tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.slug)")
            last = tiles.last.bounding_box()
            assert last["y"] + last["height"] < 2 * screen
    shelved = Chart.objects.exclude(shelf=None).values_list("slug", flat=True)
    assert sorted(reached) == sorted(shelved)
    page.get_by_role("link", name="Play Kakuro", exact=True).tap()
    ChartPage(page, Chart.objects.get(slug="kakuro-7-01")).wait()
    assert_same_load(page)


def test_the_chosen_game_and_shelf_stay_open_after_another_page_or_a_chart(page, charts):
    make_chart("kakuro")
    far = make_chart("kakuro", index=1, shelf=make_shelf("kakuro", title="Far Isles"))
    visit(page, "/#kakuro")
    page.locator("summary", has_text="Far Isles").press("Enter")
    expect(tile(page, charts[0])).to_be_hidden()
    follow(page, "Leaderboards of Far Isles", to="Far Isles")
    page.go_back()
    expect(page.get_by_role("link", name="Leaderboards of Far Isles")).to_be_focused()
    tile(page, far).click()
    ChartPage(page, far).wait()
    page.keyboard.press("Escape")
    expect(tile(page, far)).to_be_focused()
    expect(page.get_by_role("link", name="Continue Far Isles, chart 1")).to_be_visible()
    assert_accessible(page)


def test_a_local_time_shows_in_the_atlas_on_the_tile_just_left(page, charts):
    chart = ChartPage(page, charts[1]).open().reload()
    chart.solve()
    chart.expect_local("")
    page.keyboard.press("Escape")
    expect(chart.dialog).to_have_count(0)
    page.keyboard.press("Escape")
    expect(tile(page, charts[1])).to_contain_text("Solved: 0:")
    expect(tile(page, charts[1])).to_be_focused()
    expect(page.get_by_text("to claim", exact=False)).to_have_count(0)


def test_an_accepted_time_can_be_claimed_later(new_page, charts):
    player = make_account("Marit")
    make_solve(charts[0], player, 30_000)
    page = new_page(player)
    visit(page, "/")
    expect(tile(page, charts[0])).to_contain_text("not yet claimed")
    page.get_by_text("1 time to claim").click()
    click(page, "Claim your time on Harbour, chart 1")
    expect(page.locator("#confirm")).to_contain_text("replay of this solve become public")
    click(page, "Claim")
    expect(tile(page, charts[0]).locator(".record")).to_have_text("Fastest: Marit 0:30.0")
    expect(page.locator(".unclaimed")).to_have_count(0)


def test_arrow_keys_walk_the_tiles_and_enter_opens_one(new_page, charts):
    page = new_page(viewport={"width": 400, "height": 800})
    visit(page, "/")
    tile(page, charts[0]).focus()
    for key, index in [("Right", 1), ("Down", 5), ("Left", 4), ("Left", 3), ("Down", 7), ("Up", 3)]:
        page.keyboard.press(f"Arrow{key}")
        expect(tile(page, charts[index])).to_be_focused()
    page.keyboard.press("Enter")
    ChartPage(page, charts[3]).wait()


def test_a_controller_opens_a_chart_and_comes_back_to_its_tile(page, charts):
    visit(page, "/")
    pad(page, "down")
    expect(page.get_by_role("button", name="Summandum", exact=True)).to_be_focused()
    pad(page, "right", "a")
    expect(tile(page, charts[0])).to_be_hidden()
    pad(page, "left", "a", "down", "down")
    expect(page.locator(".shelf summary")).to_be_focused()
    pad(page, "a")
    expect(tile(page, charts[0])).to_be_hidden()
    pad(page, "a", "down", "right")
    chart = charts[1]
    expect(tile(page, chart)).to_be_focused()
    expect(tile(page, chart)).to_have_css("outline-style", "solid")
    pad(page, "a")
    ChartPage(page, chart).wait()
    pad(page, "b")
    expect(heading(page)).to_have_text("Your atlas")
    expect(tile(page, chart)).to_be_focused()
    assert_same_load(page)


def test_the_browser_writes_times_as_the_server_does(page, settings):
    visit(page, "/records/")
    script = "async ([module, times]) => times.map((await import(module)).formatTime)"
    module = f"{settings.STATIC_URL}shell/time.js"
    assert page.evaluate(script, [module, list(WRITTEN)]) == list(WRITTEN.values())
