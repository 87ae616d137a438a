"""What a room says when its players step away, come back, time out or go for good."""

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from leaderboard.accounts.deleting import delete_account
from leaderboard.races import racing
from tests.browser.axe import assert_accessible
from tests.browser.races.racer import Racer, at_the_chart
from tests.factories import PASSWORD, make_account, make_solve
from tests.leaderboard.races.making import make_race, make_running_race, stock_pool
from tests.machine import wait_until


def test_the_results_stay_true_through_a_time_out_a_deletion_and_a_rematch(new_page, ada, ben):
    cleo = make_account("Cleo")
    race = make_running_race(ada, ben, cleo)
    make_solve(race.chart, ada)
    make_solve(race.chart, ben, time_ms=70_000)
    race.seats.update(is_away=True, seen_at=timezone.now() - racing.ABANDONED_AFTER)
    racing.end_abandoned()
    second, absent = Racer(new_page(ben)), Racer(new_page(cleo))
    for racer in (second, absent):
        racer.page.goto(race.get_absolute_url())
    expect(absent.headline).to_have_text("The race ended without you")
    expect(second.seat_of("Cleo").locator(".tags")).to_have_text("timed out")

    delete_account(player=ada)
    expect(second.seats.first).to_contain_text("Deleted player")
    expect(second.headline).to_have_text("You came 2nd")

    stock_pool()
    second.button("Rematch").click()
    expect(absent.advice).to_contain_text("A rematch is open.")
    race.refresh_from_db()
    racing.join(race=race.rematch, player=make_account())
    second.button("Start the race").click()
    expect(absent.advice).to_contain_text("The rematch has begun.")
    absent.button("Watch the rematch").click()
    expect(absent.headline).to_have_text("This race has begun")


def test_a_racer_who_reads_how_to_play_is_still_there(new_page, ada, ben):
    race = make_running_race(ada, ben)
    racer = at_the_chart(page := new_page(ada), race)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="How to play").click()
    back = page.get_by_role("link", name="Go to the race")
    expect(back).to_be_visible()

    race.seats.filter(player=ada).update(seen_at=timezone.now() - 2 * racing.AWAY_AFTER)
    wait_until(lambda: racing.seat_of(race, ada).seen_at > timezone.now() - racing.AWAY_AFTER)
    racing.note_progress(race=race, player=ben, filled=1)
    back.click()
    racer.wait_for_chart().fill()
    expect(racer.headline).to_contain_text("You won in")
    expect(racer.seat_of("Ada")).not_to_contain_text("returned")
    expect(back).to_have_count(0)


def test_a_tab_that_was_taken_over_does_not_put_its_count_back(new_page, ada, ben):
    race = make_running_race(ada, ben)
    first = at_the_chart(new_page(ada), race)
    first.fill(2)
    expect(first.seat_of("Ada")).to_contain_text("2 of 8")
    second = Racer(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.button("Take over").click()
    reports = []
    first.page.on("request", lambda request: reports.append(request.post_data or ""))
    second.wait_for_chart().fill(5)
    expect(first.seat_of("Ada")).to_contain_text("5 of 8")
    first.page.wait_for_timeout(1500)
    assert [body for body in reports if "filled" in body] == []


@pytest.mark.parametrize("is_full_load", [False, True])
def test_a_seated_player_on_another_page_is_told_of_the_start(page, ada, is_full_load):
    race = make_race(ada)
    racer = Racer(page).join(race.get_absolute_url())
    with page.expect_response(f"**/api/v1/races/{race.code}/"):
        if is_full_load:
            page.goto("/records/")
        else:
            page.get_by_role("link", name="Records").click()
    expect(page.locator("#toasts")).to_be_empty()
    racing.start(race=race, player=ada)
    expect(page.locator("#toasts")).to_contain_text("Your race has started.")
    assert_accessible(page)
    page.get_by_role("link", name="Go to the race").click()
    racer.wait_for_chart()
    expect(page.locator("#toasts")).to_be_empty()


def test_signing_in_or_up_from_an_invitation_leads_back_to_it(new_page, ada):
    race = make_race(ada)
    make_account("Ben", PASSWORD)
    for name in ("Ben", "Newcomer"):
        page = new_page()
        page.goto(race.get_absolute_url())
        page.get_by_role("link", name="Sign in").click()
        if name == "Newcomer":
            page.get_by_role("link", name="Sign up").click()
            expect(page.get_by_role("button", name="Sign up")).to_be_visible()
        page.get_by_label("Name", exact=True).fill(name)
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(Racer(page).headline).to_have_text("You are invited")
