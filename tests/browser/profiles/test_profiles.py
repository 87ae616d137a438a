from playwright.sync_api import expect

from leaderboard.verdict import Flag
from tests.browser.axe import assert_accessible
from tests.browser.live.watching import watch
from tests.browser.narrow import NARROW, check
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, follow, visit
from tests.factories import make_account, make_chart, make_solve, make_time


def test_a_personal_best_is_told_at_the_finish_and_shows_in_my_progress(new_page):
    player = make_account()
    first, hinted, second = (make_chart("kakuro", index=index) for index in range(3))
    make_solve(first, player, 3_700_000)
    make_solve(hinted, player, flags=frozenset({Flag.ASSISTED}))
    play = ChartPage(new_page(player, **NARROW), second).open()
    play.let_time_pass(40_000)
    play.solve()
    expect(play.dialog).to_contain_text("Personal best Kakuro 7×7 · Easy: your best was 1:01:40.0.")
    expect(play.dialog.locator("figure")).to_have_count(0)
    page = play.page
    assert_accessible(page)

    visit(page, "/")
    follow(page, "My progress", to="My progress")
    expect(page.get_by_role("img", name="Your times").locator("circle")).to_have_count(2)
    expect(page.locator(".solves tbody tr")).to_have_count(3)
    check(page)
    page.get_by_role("link", name="7×7 · Easy With hints").click()
    expect(page.get_by_role("heading", name="Kakuro 7×7 · Easy With hints")).to_be_focused()


def test_a_profile_made_private_loses_its_link_on_open_boards(new_page, chart):
    player = make_account("Ines")
    make_time(chart, player)
    paths = (f"/charts/{chart.slug}/leaderboard/", "/records/")
    names = [watch(new_page(), path).locator("td.name") for path in paths]
    for name in names:
        expect(name.get_by_role("link")).to_have_text("Ines")
    page = new_page(player, **NARROW)
    visit(page, "/account/")
    click(page, "Make it private")
    expect(page.get_by_role("button", name="Make it public")).to_be_visible()
    check(page)
    for name in names:
        expect(name.get_by_role("link")).to_have_count(0)
        expect(name).to_have_text("Ines")
