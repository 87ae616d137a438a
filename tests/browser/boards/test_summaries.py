from datetime import timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from leaderboard.daily import days
from leaderboard.times import format_time
from leaderboard.verdict import Flag
from tests.browser.axe import assert_accessible
from tests.browser.narrow import NARROW, check, check_each
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, tile, visit
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.leaderboard.daily.stock import make_daily

pytestmark = pytest.mark.usefixtures("midday")

PUBLIC = "the replay of this solve"


def test_the_finish_marks_your_time_among_the_others_and_says_what_a_claim_makes_public(new_page):
    chart = make_chart()
    for seconds in (20, 21, 70, 80, 90):
        make_time(chart, time_ms=seconds * 1000)
    play = ChartPage(new_page(make_account("Ada"), **NARROW), chart).open()
    play.let_time_pass(40_000)
    play.solve()
    figure = play.dialog.locator("figure")
    for claimed in (False, True):
        expect(figure).to_contain_text("Faster than 3 of 5 other times")
        bars = figure.get_by_role("img", name="with yours marked").locator("rect")
        expect(bars).to_have_class(["", "own", "", "", ""])
        if not claimed:
            expect(play.dialog.get_by_text(PUBLIC)).to_be_visible()
            assert_accessible(play.page)
            with play.page.expect_response("**/histogram/*"):
                click(play.page, "Claim")
            expect(play.verdict).to_contain_text("Ada")
    fills = bars.evaluate_all("(bars) => bars.map((bar) => getComputedStyle(bar).fill)")
    assert fills.count(fills[1]) == 1


def test_solved_charts_follow_a_player_to_another_device(new_page):
    ada, shelf = make_account("Ada"), make_shelf()
    timed, local, new = (make_chart(index=index, shelf=shelf) for index in range(3))
    make_solve(local, ada, flags=frozenset({Flag.INTERRUPTED}))
    make_solve(make_daily(), ada)
    at_home = ChartPage(new_page(ada), timed).open()
    at_home.let_time_pass(30_000)
    at_home.solve()
    at_home.expect_accepted()
    time = format_time(at_home.attempt.time_ms)

    away = ChartPage(new_page(ada), timed)
    page = away.page
    visit(page, "/")
    for chart, state in (timed, "solved"), (local, "solved"), (new, "new"):
        expect(tile(page, chart)).to_have_attribute("data-state", state)
    expect(tile(page, timed)).to_contain_text(time)
    expect(page.locator(".daily-card:visible")).to_contain_text("1-day streak")
    tile(page, timed).click()
    expect(away.wait().clock).to_contain_text("Practice")

    visit(page, "/daily/")
    click(page, "Claim your time on Summandum")
    expect(page.get_by_role("alertdialog")).to_contain_text(f"{PUBLIC} become public")
    page.get_by_role("alertdialog").get_by_role("button", name="Claim").click()
    expect(page.locator(".today .own")).to_contain_text("Ada")


def test_every_page_is_accessible_on_the_narrowest_screen_with_the_longest_names(new_page):
    chart = make_chart(shelf=make_shelf(title="W" * 80))
    today, earlier = make_daily(), make_daily(days.today() - timedelta(days=2))
    own, *others = map(make_account, ["W" * 24, "عبد الرحمن بن محمد", "数独" * 12])
    for player in (own, *others):
        for solved in (chart, today, earlier):
            make_time(solved, player, 4_000_000)
    page = new_page(own, **NARROW)
    visit(page, "/daily/")
    check(page)
    boards = ["/records/", f"/shelves/{chart.shelf.slug}/leaderboard/"]
    check_each(page, [*boards, "/daily/archive/2027-02/", reverse("profile", args=[own.name])])

    page.emulate_media(forced_colors="active")
    visit(page, "/daily/")
    week = page.locator(".week").first.locator("li")
    fills = week.evaluate_all("(days) => days.map((day) => getComputedStyle(day).backgroundColor)")
    assert fills.count(fills[-1]) == 1
