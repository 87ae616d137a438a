from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from leaderboard.models import FastestTime
from leaderboard.sprints.models import Sprint
from tests.browser.narrow import NARROW, check, check_each
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, fill, heading, submit_sign_in, visit
from tests.factories import PASSWORD, backdate, make_account
from tests.leaderboard.sprints.making import make_result, make_sprint, stock_reserve


def show_chart(page, number):
    expect(heading(page)).to_have_text(f"Chart {number} of 5")
    expect(page.get_by_role("button", name="Show the chart")).to_be_focused()
    page.keyboard.press("Enter")
    return ChartPage(page, Sprint.objects.get(ended_at=None).current).wait()


def solve(page, number):
    chart = show_chart(page, number)
    backdate(chart.attempt.pk, 60_000 + 1000 * number)
    chart.solve()


def test_a_guest_sprints_gives_one_up_and_claims_on_signing_up_as_a_board_is_watched(new_page):
    stock_reserve()
    page, watcher = new_page(), new_page()
    visit(watcher, "/sprints/boards/summandum-6/week/")
    visit(page, "/sprints/")
    page.get_by_role("button", name="Start a sprint").focus()
    page.keyboard.down("Enter")
    expect(page.get_by_role("button", name="Show the chart")).to_be_focused()
    # The key repeats, and that must not start the clock.
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    solve(page, 1)
    expect(show_chart(page, 2).button("Hint")).to_have_count(0)
    expect(page.locator("#chart-keys")).not_to_contain_text("hint")
    click(page, "Give up")
    page.locator("#confirm-yes").click()
    expect(page.get_by_text("A second would leave no result.")).to_be_visible()
    for number in (3, 4, 5):
        solve(page, number)

    page.get_by_role("link", name="Sign up and claim").click()
    assert not FastestTime.objects.exists()
    fill(page, username="Ada", password1=PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_text("Your best yet, and rank 1 of all time.")).to_be_visible()
    assert_same_load(page)
    times_ms = Sprint.objects.get().times_ms
    assert times_ms[1] is None
    assert FastestTime.objects.get().time_ms == round(sum(sorted(filter(None, times_ms))[1:]) / 3)

    watcher.get_by_role("link", name="Watch the solve of Ada").click()
    expect(watcher.locator(".replay-stage .board")).to_be_visible()
    assert_same_load(watcher)


def test_a_chart_survives_a_look_at_the_sprint_but_not_a_reload(new_page):
    sprint = make_sprint(times_ms=[9000])
    page = new_page(sprint.player)
    visit(page, sprint.get_absolute_url())
    chart = show_chart(page, 2)
    chart.part("exit").click()
    expect(page.get_by_text("Its clock is still running.")).to_be_visible()
    click(page, "Back to the chart")
    chart.wait().solve()

    show_chart(page, 3)
    page.reload()
    expect(page.get_by_text("This chart was left")).to_be_visible()
    click(page, "Go on without it")
    expect(heading(page)).to_have_text("Chart 4 of 5")
    sprint.refresh_from_db()
    assert [time_ms is None for time_ms in sprint.times_ms] == [False, False, True]


def test_a_finish_counts_once_the_connection_or_the_sign_in_is_back(new_page, ada):
    sprint = make_sprint(ada)
    page = new_page(sprint.player)
    visit(page, sprint.get_absolute_url())
    chart = show_chart(page, 1)
    page.context.set_offline(True)
    chart.solve()
    expect(chart.trouble).to_contain_text("Your finish is kept here")
    page.context.set_offline(False)

    chart = show_chart(page, 2)
    Session.objects.all().delete()
    chart.solve()
    click(page, "Sign in")
    submit_sign_in(page, ada.name)
    expect(heading(page)).to_have_text("Chart 3 of 5")
    sprint.refresh_from_db()
    assert [time_ms is None for time_ms in sprint.times_ms] == [False, False]


def test_every_page_fits_the_narrowest_screen_and_a_new_sprint_asks_first(new_page):
    player = make_account("W" * 24)
    result = make_result(player, 3_725_000)
    over, running = player.sprints.get(), make_sprint(player, [3_725_000, None])
    page = new_page(player, **NARROW)
    visit(page, running.get_absolute_url())
    check(page)
    boards = ["/records/", "/sprints/boards/summandum-6/", f"/sprints/results/{result.pk}/"]
    check_each(page, [over.get_absolute_url(), *boards, "/sprints/"])

    stock_reserve()
    click(page, "Start a sprint")
    click(page, "Start a new one")
    expect(heading(page)).to_have_text("Chart 1 of 5")
    assert player.sprints.count() == 3
