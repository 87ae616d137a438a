"""The finish, its way to the server, and the claim."""

import re
from uuid import uuid4

from playwright.sync_api import expect

from leaderboard.attempts.opening import open_attempt
from leaderboard.models import FastestTime
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import sign_in
from tests.factories import PASSWORD, make_account, make_chart, make_solve, make_time
from tests.machine import wait_until

OUT_OF_REACH = "Your finish is kept here"


def solve_in(play, milliseconds):
    play.let_time_pass(milliseconds)
    play.solve()


def submit(play, title, name, password=PASSWORD):
    form = play.dialog.get_by_role("form", name=title)
    form.get_by_label("Name").fill(name)
    form.get_by_label("Password").fill(password)
    play.press("Enter")
    return form


def test_a_guest_solves_signs_up_claims_and_is_on_another_browsers_leaderboard(summandum, new_page):
    make_time(summandum.chart, time_ms=5000)
    solve_in(summandum, 30_000)
    expect(summandum.verdict).to_have_text("It would take rank 2.")
    expect(summandum.dialog).to_contain_text("the replay of this solve public")
    time = summandum.part("time").text_content()
    summandum.button("Claim").click()
    submit(summandum, "Sign up", "<b>Zoë</b>")
    expect(summandum.verdict).to_have_text("Claimed as <b>Zoë</b>: rank 2.")
    expect(summandum.button("Claim")).to_be_hidden()

    other = new_page()
    other.goto(f"{summandum.chart.get_absolute_url()}leaderboard/")
    expect(other.get_by_role("row").filter(has_text="<b>Zoë</b>")).to_contain_text(time)


def test_a_refused_name_is_explained_in_the_dialog_and_can_be_changed(summandum):
    make_account("alice")
    solve_in(summandum, 30_000)
    summandum.button("Claim").click()
    for name in ("Alice", "\u200b\u200b\u200b"):
        with summandum.page.expect_response("**/me/"):
            field = submit(summandum, "Sign up", name).get_by_label("Name")
        expect(field).to_have_attribute("aria-invalid", "true")
        expect(field).to_have_accessible_description(re.compile(r"\w+"))
    submit(summandum, "Sign up", "Alicia")
    expect(summandum.verdict).to_have_text("The fastest time is yours, Alicia.")


def test_signing_in_claims_and_brings_the_guests_saves_to_the_account(page, summandum_chart):
    account = make_account("Noor", PASSWORD)
    play = ChartPage(page, summandum_chart).open()
    solve_in(play, 30_000)
    play.expect_accepted()
    begun = ChartPage(page, make_chart("kakuro")).open()
    # The account opened it earlier on this browser, and made no move.
    earlier = {
        key.replace(key.split(":")[1], str(account.key)): text
        for key, text in begun.storage.items()
    }
    page.evaluate("(parts) => { Object.assign(localStorage, parts) }", earlier)
    begun.press(4)
    play.open().mode.click()
    play.button("Claim").click()
    play.button("I have an account").click()
    form = submit(play, "Sign in", "Noor", "not this one")
    expect(form.locator("[data-part=errors]")).to_contain_text("do not go together")
    submit(play, "Sign in", "Noor")
    expect(play.verdict).to_contain_text("Noor")
    assert FastestTime.objects.get().player == account
    assert begun.open().filled == {0: 4}
    assert len({key.split(":")[1] for key in play.storage | begun.storage}) == 1


def test_where_the_account_opened_the_chart_earlier_its_attempt_stands(page, summandum_chart):
    account = make_account("Noor", PASSWORD)
    make_solve(summandum_chart, account, time_ms=83_400)
    play = ChartPage(page, summandum_chart).open()
    play.solve()
    play.button("Claim").click()
    play.button("I have an account").click()
    submit(play, "Sign in", "Noor")
    expect(play.part("time")).to_have_text("1:23.4")
    expect(play.dialog).to_contain_text("Your account had opened this chart too")
    assert not FastestTime.objects.exists()
    play.button("Claim").click()
    expect(play.verdict).to_contain_text("Noor")
    assert FastestTime.objects.get().time_ms == 83_400


def test_a_very_fast_time_is_held_for_a_curator_and_its_owner_is_told(new_page, large_kakuro_chart):
    play = ChartPage(new_page(make_account()), large_kakuro_chart).open()
    play.solve()
    play.button("Claim").click()
    expect(play.verdict).to_contain_text("held until a curator has seen it")


def test_next_chart_opens_the_next_one_as_a_first_solve(page, summandum_chart):
    following = make_chart(index=1, shelf=summandum_chart.shelf)
    play = ChartPage(page, summandum_chart).open()
    play.solve()
    play.dialog.get_by_role("link", name="Next chart").click()
    expect(ChartPage(page, following).wait().mode).to_have_text("First solve")


def test_a_finish_with_the_server_down_is_kept_and_counts_at_the_servers_time(summandum, site):
    site.stop()
    summandum.solve()
    expect(summandum.verdict).to_contain_text(OUT_OF_REACH)
    site.start()
    summandum.expect_accepted()
    expect(summandum.part("late")).to_be_visible()


def test_a_refused_finish_is_kept_and_sent_before_the_chart_is_opened_again(summandum):
    page, statuses = summandum.page, [403]
    page.route("**/finish/", lambda route: route.fulfill(status=statuses[-1], json={"code": "no"}))
    summandum.solve()
    expect(summandum.verdict).to_contain_text(OUT_OF_REACH)
    for status in (429, 503):
        statuses.append(status)
        with page.expect_response(lambda response, status=status: response.status == status):
            summandum.reload()
    expect(summandum.clock).to_have_text("Practice")
    assert not summandum.attempt.flags
    page.unroute("**/finish/")
    summandum.reload()
    assert wait_until(lambda: summandum.attempt.time_ms)


def test_a_waiting_finish_reaches_the_account_that_the_guest_joins(page, summandum_chart):
    account = make_account("Noor", PASSWORD)
    earlier, _ = open_attempt(player=account, chart=summandum_chart, page=uuid4())
    play = ChartPage(page, summandum_chart).open()
    page.route("**/finish/", lambda route: route.abort())
    play.solve()
    sign_in(page, account)
    page.unroute("**/finish/")
    page.goto("/")
    wait_until(lambda: play.attempt.is_solved)
    assert (play.attempt.pk, play.attempt.reason) == (earlier.pk, "interrupted")


def test_a_chart_opened_before_plays_when_the_server_cannot_be_reached(kakuro):
    kakuro.press(2)
    kakuro.page.route("**/api/**", lambda route: route.abort())
    assert kakuro.reload().filled == {0: 2}
    kakuro.solve()
    expect(kakuro.verdict).to_contain_text("not ranked")
    expect(kakuro.verdict).to_contain_text(OUT_OF_REACH)
    kakuro.page.unroute("**/api/**")
    kakuro.page.evaluate("dispatchEvent(new Event('online'))")
    kakuro.expect_local("the page was reloaded")


def test_a_lost_answer_to_the_opening_is_retried_without_costing_the_time(page, summandum_chart):
    def lose_answer(route):
        route.fetch()
        route.abort()

    play = ChartPage(page, summandum_chart)
    page.route("**/attempt/", lose_answer, times=1)
    page.goto(summandum_chart.get_absolute_url())
    expect(play.part("gate")).to_contain_text("The site cannot be reached.")
    assert_accessible(page)
    play.button("Try again").click()
    play.wait().solve()
    play.expect_accepted()


def test_the_page_hears_of_each_change_and_of_the_servers_answer(kakuro):
    kakuro.page.evaluate("""() => {
        window.heard = [];
        for (const type of ["chartchange", "chartfinish"])
            document.addEventListener(type, ({detail}) => heard.push(detail));
    }""")
    kakuro.solve()
    kakuro.expect_accepted()
    *changes, finish = kakuro.page.evaluate("heard")
    assert changes == [{"filled": filled, "total": 7} for filled in range(1, 8)]
    assert (finish["status"], finish["answer"]["time_ms"]) == (200, kakuro.attempt.time_ms)
