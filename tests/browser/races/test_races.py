from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from leaderboard.models import Attempt, FastestTime
from leaderboard.races import racing
from leaderboard.races.models import Race
from summandum_site.accounts.models import Player
from tests.browser.axe import assert_accessible
from tests.browser.narrow import SMALL_PHONE
from tests.browser.play.chart_page import ChartPage
from tests.browser.races.racer import Racer, at_the_chart, race_to_the_rematch
from tests.chromium import PHONE
from tests.factories import PASSWORD, backdate, make_account, make_solve
from tests.leaderboard.races.making import make_race, make_running_race, stock_pool
from tests.machine import wait_until


def test_three_players_race_to_a_rematch_and_one_reloads(new_page, ada):
    stock_pool()
    stock_pool()
    race_to_the_rematch(new_page(ada), new_page(), new_page(**PHONE))


def test_with_no_socket_a_race_is_polled_and_a_guest_signs_up_to_claim(page, ada):
    race = make_race(ada)
    page.route_web_socket("**/ws/**", lambda socket: None)
    guest = Racer(page).join(race.get_absolute_url())
    racing.start(race=race, player=ada)
    guest.wait_for_chart()
    racing.note_progress(race=race, player=ada, filled=5)
    expect(guest.seat_of("Ada")).to_contain_text("5 of 8")

    backdate(Attempt.objects.get().pk, 60_000)
    guest.fill()
    page.get_by_role("link", name="Sign up to claim").click()
    page.get_by_label("Name", exact=True).fill("Cleo")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.keyboard.press("Enter")
    guest.button("Claim your time").click()
    guest.button("Claim").click()
    expect(guest.button("Claim your time")).to_be_hidden()
    expect(guest.seats.first).to_contain_text("Cleo")
    assert FastestTime.objects.get().player.name == "Cleo"


def test_a_race_outlasts_a_restart_of_the_server(site, new_page, ada, ben):
    race = make_running_race(ada, ben)
    racer = at_the_chart(new_page(ada), race)
    assert_accessible(racer.page)
    site.stop()
    racer.fill()
    expect(racer.page.locator(".race-panel [data-race=position]")).to_have_text("Offline")
    site.start()
    expect(racer.headline).to_contain_text("You won in")
    assert_accessible(racer.page)
    racing.leave(race=race, player=ben)
    expect(racer.seat_of("Ben")).to_contain_text("gave up")
    racer.page.get_by_role("link", name="This chart’s leaderboard").click()
    expect(racer.page.locator("#board")).to_be_visible()


def test_a_keyboard_and_a_controller_work_a_race_that_is_told_aloud(new_page, ada, ben):
    race, cleo = make_race(ben, kind="kakuro"), make_account("Cleo")
    racer = Racer(page := new_page(ada, reduced_motion="reduce"))
    player = ChartPage(page, race.chart)
    page.goto(race.get_absolute_url())
    expect(racer.headline).to_have_text("You are invited")
    page.evaluate("listen()")

    def tab_to(control):
        expect(control).to_be_visible()
        wait_until(lambda: player.press("Tab") or control.evaluate("e => e.matches(':focus')"))
        player.press("Enter")

    tab_to(racer.button("Join the race"))
    expect(racer.headline).to_be_focused()
    tab_to(page.locator("summary", has_text="How to play"))
    expect(page.locator(".rules")).to_contain_text("No digit repeats")
    assert page.title().startswith("Race")
    racing.join(race=race, player=cleo)
    expect(racer.seats).to_have_count(3)
    racing.start(race=race, player=ben)
    racer.wait_for_chart()
    expect(page.locator(".viewport :focus")).to_have_count(1)
    expect(racer.button("Hint")).to_have_count(0)
    expect(racer.button("Pause")).to_have_count(0)
    race.refresh_from_db()
    make_solve(race.chart, cleo)
    expect(racer.seats.first).to_contain_text("Cleo")
    assert page.evaluate("document.getAnimations().length") == 0
    assert {"Cleo joined.", "Cleo came 1st."} <= set(page.evaluate("heard"))

    player.press("Escape")
    expect(page.get_by_role("link", name="Go to the chart")).to_be_focused()
    tab_to(racer.button("Give up"))
    tab_to(page.locator("#confirm-yes"))
    expect(racer.headline).to_have_text("You gave up")
    player.pad("down", "right", "a")
    expect(racer.headline).to_have_text("The race is on")
    player.pad("down", "a")
    racer.wait_for_chart().fill()
    expect(racer.headline).to_have_text("You came 2nd")
    assert not Attempt.objects.get(player=ada).interrupted
    player.pad("b")
    expect(page.get_by_role("heading", level=1)).to_have_text("Races")


def test_the_countdown_goes_by_the_servers_clock_and_holds_no_clues(
    new_page, ada, ben, monkeypatch
):
    monkeypatch.setattr(racing, "COUNTDOWN", timedelta(seconds=99))
    race = make_race(ada, ben)
    page = new_page(ben, **SMALL_PHONE)
    page.add_init_script("const now = Date.now; Date.now = () => now() + 3_600_000")
    page.goto(race.get_absolute_url())
    expect(Racer(page).headline).to_have_text("You are in")
    racing.start(race=race, player=ada)
    expect(page.get_by_role("timer")).not_to_be_empty()
    assert 30 < int(page.get_by_role("timer").text_content()) <= 100
    assert not Attempt.objects.exists()
    assert_accessible(page)


def test_thirty_players_fit_a_small_phone_and_never_move_the_board(new_page, ada):
    rivals = [make_account("W" * 24), make_account("<i>مريم</i>")]
    race = make_race(ada, *rivals, *(Player.objects.create() for _ in range(27)))
    racer = Racer(page := new_page(ada, **SMALL_PHONE))

    def assert_fits():
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        assert_accessible(page)

    page.goto("/races/")
    assert_fits()
    page.get_by_role("link", name="Summandum 4×4").click()
    expect(racer.seats).to_have_count(30)
    expect(racer.seat_of("<i>مريم</i>")).to_have_count(1)
    assert_fits()
    racer.button("Start the race").click()
    racer.wait_for_chart()
    board = page.locator(".viewport .board")
    box, focused = board.bounding_box(), page.evaluate_handle("document.activeElement")
    race.refresh_from_db()
    make_solve(race.chart, rivals[0])
    expect(page.locator(".race-strip")).to_contain_text("2nd of 30")
    assert board.bounding_box() == box
    assert focused.evaluate("element => element === document.activeElement")
    assert page.evaluate("document.documentElement.scrollHeight") <= 568
    assert_fits()
    page.locator(".race-strip").click()
    expect(page.locator("dialog[open] .seat")).to_have_count(30)
    assert_fits()
    racer.button("Close").click()
    racer.fill()
    expect(racer.headline).to_have_text("You came 2nd")
    assert_fits()


def test_a_latecomer_is_told_that_a_room_is_full_has_begun_and_has_gone(page, ada):
    race = make_race(ada, *(Player.objects.create() for _ in range(29)))
    page.goto(race.get_absolute_url())
    watcher = Racer(page)
    expect(watcher.headline).to_have_text("This race is full")
    expect(watcher.button("Join the race")).to_be_hidden()
    racing.start(race=race, player=ada)
    expect(watcher.headline).to_have_text("This race has begun")
    with racing.changing(race):
        race.seats.update(is_away=True)
    expect(watcher.advice).to_contain_text("30 players have dropped out, and can still return.")
    Race.objects.update(expires_at=timezone.now())
    expect(page.get_by_role("heading", level=1)).to_have_text("No race here")
    assert_accessible(page)
