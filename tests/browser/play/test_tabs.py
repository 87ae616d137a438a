"""Several tabs of one browser profile."""

import pytest
from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import sign_in, tile
from tests.factories import PASSWORD, make_account
from tests.machine import wait_until


@pytest.mark.parametrize("has_locks", [True, False], ids=["https", "plain http"])
def test_a_tab_asks_before_it_posts_only_while_another_times_the_same_players_chart(
    page, new_page, summandum_chart, has_locks
):
    context = page.context
    if not has_locks:
        context.add_init_script("delete Navigator.prototype.locks")
    first = ChartPage(page, summandum_chart).open()
    second = ChartPage(context.new_page(), summandum_chart)
    second.page.goto("/")
    second.page.reload()
    tile(second.page, summandum_chart).click()
    expect(second.part("gate")).to_contain_text("This chart is open in another tab")
    expect(second.board).to_have_count(0)

    guests_cookies = context.cookies()
    context.clear_cookies()
    context.add_cookies(new_page(make_account()).context.cookies())
    expect(second.open().mode).to_have_text("First solve")
    second.page.goto("/")
    expect(second.open().mode).to_have_text("Not ranked")

    context.clear_cookies()
    context.add_cookies(guests_cookies)
    first.wait().solve()
    expect(first.verdict).to_contain_text("It would take rank")


def test_one_tab_writes_and_the_other_says_so_and_can_take_over(summandum):
    summandum.enter(0, 2)
    second = ChartPage(summandum.page.context.new_page(), summandum.chart)
    second.page.goto(summandum.chart.get_absolute_url())
    second.button("Take over").click()
    second.wait().enter(1, 0)
    expect(second.toasts).to_contain_text("the chart was opened in another tab")
    expect(summandum.trouble).to_contain_text("Another tab has changed this chart")
    expect(summandum.toasts).to_contain_text("another tab")
    toast, trouble = summandum.toasts.bounding_box(), summandum.trouble.bounding_box()
    assert toast["y"] > trouble["y"] + trouble["height"]

    saved = second.storage
    summandum.enter(7, 1)
    assert summandum.filled == {0: 2, 7: 1}
    assert summandum.storage == saved
    expect(second.trouble).to_be_hidden()

    summandum.button("Take over").click()
    expect(summandum.trouble).to_be_hidden()
    assert summandum.wait().filled == {0: 2, 1: 0}
    expect(second.trouble).to_contain_text("Another tab has changed this chart")
    summandum.enter(2, 3)
    second.page.close()
    assert summandum.reload().filled == {0: 2, 1: 0, 2: 3}


def test_signing_in_from_another_tab_costs_neither_the_time_nor_a_move(kakuro):
    kakuro.enter(0, 2)
    sign_in(kakuro.page.context.new_page(), account := make_account("Noor", PASSWORD))
    kakuro.enter(1, 9)
    wait_until(lambda: "[1,9,0]" in str(kakuro.storage))
    expect(kakuro.trouble).to_be_hidden()
    expect(kakuro.mode).to_have_text("First solve")
    assert {key.split(":")[1] for key in kakuro.storage} == {str(account.key)}
    kakuro.solve()
    kakuro.expect_accepted()


def test_a_result_left_open_never_opens_the_chart_for_the_next_player(new_page, summandum_chart):
    play = ChartPage(new_page(make_account()), summandum_chart).open()
    play.solve()
    play.expect_accepted()
    play.press("Escape")
    # Hold the moment before the page reads the new cookie, and empties itself.
    play.page.evaluate("void Object.defineProperty(document, 'cookie', {value: document.cookie})")
    play.page.context.add_cookies(new_page(make_account("Noor")).context.cookies())
    play.button("See your result").click()
    expect(play.verdict).to_contain_text("This browser has changed player")
    expect(play.button("Claim")).to_be_hidden()
    assert Attempt.objects.count() == 1
