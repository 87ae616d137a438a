import re
from datetime import date

import pytest
from playwright.sync_api import expect

from leaderboard.daily import days
from leaderboard.times import format_time
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, visit, wait_for_modules
from tests.factories import PASSWORD, make_chart
from tests.leaderboard.daily.stock import make_daily, stock_pool

pytestmark = pytest.mark.usefixtures("midday")


def copy_result(page):
    page.evaluate("navigator.clipboard.writeText('')")
    wait_for_modules(page)
    page.get_by_role("button", name="Copy result").press("Enter")
    expect(page.locator("#toasts")).to_contain_text("Result copied")
    return page.evaluate("navigator.clipboard.readText()")


def test_from_the_atlas_to_a_copied_line_with_no_chart_prepared(new_page, site):
    make_chart(index=1)
    (chart,) = stock_pool("summandum", *days.plan_for("summandum", days.today()))
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    play = ChartPage(page, chart)
    visit(page, "/")
    page.get_by_role("button", name="Play today’s Summandum").press("Enter")
    play.wait().let_time_pass(83_000)
    play.solve()
    expect(play.dialog).to_contain_text("1 day in a row")

    chart.refresh_from_db()
    time = format_time(play.attempt.time_ms)
    line = (
        f"Daily Summandum, 2 Mar 2027 · {chart.dimensions} easy · solved in {time}"
        f" · {site.url}/charts/{chart.slug}/"
    )
    assert copy_result(page) == line

    play.part("next").click()
    card = page.get_by_role("region", name="Summandum", exact=True)
    expect(card).to_contain_text(re.compile(f"{time}.*Not claimed.*1 day in a row", re.DOTALL))
    expect(page.get_by_role("link", name="2 March, Summandum: solved on the day")).to_be_visible()
    assert_same_load(page)

    page.evaluate("window.kept = navigator.clipboard; kept.writeText('')")
    page.evaluate("delete Navigator.prototype.clipboard")  # As on plain HTTP.
    wait_for_modules(page)
    click(page, "Copy result")
    assert page.evaluate("kept.readText()") == line


def test_open_pages_show_the_new_charts_at_midnight_and_a_chart_in_play_goes_on(new_page, midday):
    make_chart(index=1)
    march, april = make_daily(date(2027, 3, 31)), make_daily(date(2027, 4, 1))
    midday.move_to("2027-03-31 22:58:30+00:00", tick=False)
    daily, atlas, playing = new_page(), new_page(), new_page()
    play = ChartPage(playing, march)
    for page, path in (daily, "/daily/"), (atlas, "/"), (playing, "/daily/"):
        visit(page, path)
        link = page.get_by_role("link", name="Play today’s Summandum")
        expect(link).to_have_attribute("href", march.get_absolute_url())
    expect(daily.locator("main")).to_contain_text(re.compile("New charts in 1 h [12] min"))
    link.click()
    play.wait().solve(but_for=1)
    atlas.get_by_role("link", name="Compete").focus()

    midday.move_to("2027-04-01 00:00:00+00:00", tick=False)
    for page in (playing, daily, atlas):
        wait_for_modules(page)
        page.evaluate("moveClocks([3_700_000, 0])")  # The device slept.
    for page in (daily, atlas):
        link = page.get_by_role("link", name="Play today’s Summandum")
        expect(link).to_have_attribute("href", april.get_absolute_url())
        assert_same_load(page)
    expect(atlas.get_by_role("link", name="Compete")).to_be_focused()
    expect(daily.locator("main")).to_contain_text("New charts in 24 h.")
    daily.get_by_role("link", name="Earlier month").click()
    expect(daily.get_by_role("link", name="31 March, Summandum: New")).to_be_visible()

    play.solve()
    expect(play.dialog.get_by_role("button", name="Copy result")).to_be_visible()
    expect(play.dialog).to_contain_text("1 day in a row")


def test_a_guests_streak_goes_on_after_signing_up_at_the_finish(page, midday):
    for streak in ("1 day in a row", "2 days in a row"):
        midday.shift(days.ONE_DAY)
        play = ChartPage(page, make_daily())
        visit(page, "/daily/")
        page.evaluate("localStorage.clear()")
        page.get_by_role("link", name="Play today’s Summandum").click()
        play.wait().let_time_pass(30_000)
        play.solve()
        expect(play.dialog).to_contain_text(streak)

    click(page, "Claim")
    form = play.dialog.get_by_role("form", name="Sign up")
    form.locator("[name=username]").fill("Ada")
    form.locator("[name=password1]").fill(PASSWORD)
    play.press("Tab", "Tab", "Tab")
    expect(play.button("Sign up and claim")).to_be_focused()
    play.press("Enter")
    expect(play.verdict).to_contain_text("Ada")
    play.part("next").click()
    card = page.get_by_role("region", name="Summandum", exact=True)
    expect(card).to_contain_text(re.compile("Rank 1.*2 days in a row", re.DOTALL))
    card.get_by_role("link", name="Ada").click()
    streak = page.locator(".figures > div", has_text="Summandum streak").locator("dd")
    expect(streak).to_have_text("2 days")
