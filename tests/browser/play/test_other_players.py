"""A page belongs to one player: in a second tab, after Back, and once the sign-in has lapsed."""

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, follow, go, heading, sign_in, submit_sign_in, tile
from tests.chromium import FLAGS, chromium_path
from tests.factories import PASSWORD, make_account
from tests.machine import wait_until

EMPTIED = "The player has changed"


@pytest.fixture
def play(new_page, ada, kakuro_chart):
    """Ada's, with one entry."""
    play = ChartPage(new_page(ada), kakuro_chart).open()
    play.enter(0, 2)
    return play


def sign_out(page):
    page.goto("/account/")
    click(page, "Sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()


def lapse():
    Session.objects.all().delete()


class TestWithTheBackForwardCache:
    @pytest.fixture
    def browser(self, browser):
        caching = browser.browser_type.launch(
            executable_path=chromium_path(),
            args=FLAGS,
            ignore_default_args=["--disable-back-forward-cache"],
        )
        yield caching
        caching.close()

    def test_back_shows_the_next_player_nothing_of_the_last(self, play):
        page = play.page
        # Playwright loses a restored page, so the page reports through storage. This listener is
        # the last, and sees what the first frame shows.
        report = """() => addEventListener("pageshow", ({persisted}) => {
            if (!persisted) return;
            const leaks = /ada@|class="board|Ada/.test(document.documentElement.outerHTML);
            const seen = [document.querySelector("h1").textContent, leaks];
            localStorage.seen = JSON.stringify([...JSON.parse(localStorage.seen ?? "[]"), seen]);
            if (location.pathname === "/account/") setTimeout(() => history.back(), 100);
        })"""
        play.solve()
        play.expect_accepted()
        page.evaluate(report)
        page.goto("/account/")
        expect(page.get_by_text("ada@example.org")).to_be_visible()
        page.evaluate(report)
        page.goto("/")
        other = page.context.new_page()
        sign_out(other)
        sign_in(other, make_account("Bo", PASSWORD))
        page.evaluate("history.back()")
        other.wait_for_function("() => JSON.parse(localStorage.seen ?? '[]').length === 2")
        assert other.evaluate("JSON.parse(localStorage.seen)") == [[EMPTIED, False]] * 2


def test_a_chart_empties_when_another_tab_changes_player_and_returns_with_its_own(play, ada):
    saved = play.storage
    other = play.page.context.new_page()
    sign_out(other)
    expect(heading(play.page)).to_have_text(EMPTIED)
    assert_accessible(play.page)
    play.press(5)
    assert 'class="board' not in play.page.content()
    assert play.storage == saved

    sign_in(other, ada)
    assert play.wait().filled == {0: 2}
    play.solve()
    play.expect_accepted()


def test_a_move_made_before_the_page_notices_goes_nowhere(play):
    saved = play.storage
    play.page.evaluate("document.cookie = 'player=another; path=/'; enterNumbers([[1, 9]])")
    assert play.storage == saved
    expect(heading(play.page)).to_have_text(EMPTIED)


def test_a_lapsed_sign_in_is_renewed_at_the_finish_and_adds_nothing_to_the_time(play, ada):
    play.let_time_pass(30_000)
    lapse()
    with play.page.expect_response("**/finish/"):
        play.solve()
    expect(play.verdict).to_have_text("Your sign-in has ended. Sign in to keep this time.")
    form = play.dialog.get_by_role("form", name="Sign in again")
    expect(form.get_by_label("Name")).to_have_value("Ada")
    assert_accessible(play.page)
    refused_by = timezone.now()
    form.locator("[type=password]").fill("not this one")
    play.press("Enter")
    expect(form).to_contain_text("do not go together")
    form.locator("[type=password]").fill(PASSWORD)
    play.press("Enter")
    play.expect_accepted()
    expect(form).to_be_hidden()
    expect(play.trouble).to_be_hidden()
    assert play.attempt.player == ada
    assert play.attempt.finished_at < refused_by


def test_a_hint_after_a_lapse_offers_a_sign_in_that_costs_neither_moves_nor_the_time(play):
    lapse()
    play.ask_for_hint()
    expect(play.toasts).to_contain_text("Your sign-in has ended.")
    play.trouble.get_by_role("button", name="Sign in").click()
    submit_sign_in(play.page, "Ada")
    assert play.wait().filled == {0: 2}
    expect(play.trouble).to_be_hidden()
    play.solve()
    play.expect_accepted()


def test_a_finish_waits_for_its_own_player_through_a_reload_and_another_player(play, ada):
    page = play.page
    lapse()
    play.solve()
    expect(play.verdict).to_contain_text("Sign in to keep this time")
    refused_by = timezone.now()
    sign_in(page, make_account("Bo", PASSWORD))
    expect(tile(page, play.chart)).to_have_attribute("data-state", "new")
    sign_out(page)
    assert not play.attempt.is_solved
    sign_in(page, ada)
    wait_until(lambda: play.attempt.time_ms)
    assert Attempt.objects.get().finished_at < refused_by


def test_a_page_after_a_lapse_says_so_and_the_guests_moves_then_meet_the_accounts(play):
    page = play.page
    lapse()
    play.press("Escape")
    expect(play.toasts).to_contain_text("Your sign-in has ended. Sign in again")
    tile(page, play.chart).click()
    play.wait().enter(2, 1)
    play.enter(3, 4)
    with page.expect_response("**/saves/"):
        play.press("Escape")
    follow(page, "Sign in", to="Sign in")
    submit_sign_in(page, "Ada")
    tile(page, play.chart).click()
    expect(play.part("other-board")).to_contain_text("1 of 7 filled")
    play.button("Take that one").click()
    play.expect_filled({0: 2})
    play.enter(1, 9)
    expect(play.trouble).to_be_hidden()
    assert play.reload().filled == {0: 2, 1: 9}
    expect(play.dialog).to_have_count(0)

    sign_out(page)
    assert "has ended" not in page.content()


def test_a_download_after_a_lapse_asks_for_a_sign_in_and_returns_to_the_account(new_page, ada):
    page = new_page(ada)
    page.goto("/account/")
    lapse()
    page.get_by_role("link", name="Download my data").click()
    submit_sign_in(page, "Ada")
    expect(heading(page)).to_have_text("Ada")


def test_a_guests_glance_gives_way_to_the_accounts_entries_without_blaming_a_tab(play):
    page = play.page
    sign_out(page)
    tile(page, play.chart).click()
    assert play.wait().filled == {}
    play.press("Escape")
    follow(page, "Sign in", to="Sign in")
    submit_sign_in(page, "Ada")
    tile(page, play.chart).click()
    play.wait().enter(1, 9)
    assert play.filled == {0: 2, 1: 9}
    expect(play.trouble).to_be_hidden()


def test_an_opening_that_is_answered_after_a_sign_out_stays_its_own_players(
    new_page, ada, kakuro_chart
):
    play, held = ChartPage(page := new_page(ada), kakuro_chart), []
    page.route("**/attempt/", lambda route: held.append((route, route.fetch())), times=1)
    page.goto(kakuro_chart.get_absolute_url())
    wait_until(lambda: page.title() and held)
    go(page, "/account/")
    click(page, "Sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    ((route, answer),) = held
    route.fulfill(response=answer)
    go(page, "/")
    expect(tile(page, kakuro_chart)).to_have_attribute("data-state", "new")
    tile(page, kakuro_chart).click()
    play.wait()
    assert Attempt.objects.count() == 2
