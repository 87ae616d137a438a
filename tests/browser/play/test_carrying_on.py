"""One player at two devices: online, offline and in conflict."""

import re

import pytest
from playwright.sync_api import expect

from leaderboard.saves.models import Save
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import sign_in, tile
from tests.factories import PASSWORD, make_account


@pytest.fixture
def devices(new_page, kakuro_chart):
    account = make_account()
    phone = new_page(account, viewport={"width": 375, "height": 667})
    return ChartPage(phone, kakuro_chart), ChartPage(new_page(account), kakuro_chart)


def lengths():
    return sorted(Save.objects.filter(is_dropped=False).values_list("length", flat=True))


def until(play, condition):
    """The page goes on running meanwhile."""
    for _ in range(300):
        if condition():
            return
        play.page.wait_for_timeout(50)
    assert condition()


def look(play):
    """As when its window comes to the front, which spares the wait for a timer."""
    play.page.evaluate("dispatchEvent(new Event('focus'))")


def fork(phone, laptop):
    """Both have a 2. The phone adds a 9 with no network, and the laptop a 1 and a 4."""
    phone.open().press(2)
    until(phone, lambda: look(phone) or lengths() == [1])
    laptop.open().expect_filled({0: 2})
    phone.page.context.set_offline(True)
    phone.enter(1, 9)
    laptop.enter(2, 1)
    laptop.enter(3, 4)
    until(laptop, lambda: look(laptop) or lengths() == [3])
    phone.page.context.set_offline(False)
    expect(phone.dialog).to_contain_text("Which board goes on?")


def test_entries_notes_undo_and_time_follow_the_player_there_and_back(devices):
    phone, laptop = devices
    phone.open().let_time_pass(120_000)
    phone.press(2, "ArrowRight", "Shift+Digit8", "ArrowDown", 4, "z")
    # Nothing but the background timer sends these.
    until(phone, lambda: lengths() == [4])
    expect(phone.mode).to_have_text("First solve")
    assert phone.attempt.mode == "timed"

    laptop.open().expect_filled({0: 2})
    assert laptop.notes(1) == "8"
    expect(laptop.clock).to_have_text(re.compile(r"^2:\d\d$"))
    laptop.press("y")
    assert laptop.filled == {0: 2, 3: 4}
    laptop.page.goto("about:blank")
    until(laptop, lambda: lengths() == [5])

    look(phone)
    expect(phone.toasts).to_contain_text("The moves that you made elsewhere")
    expect(phone.mode).to_have_text("Not ranked")
    assert phone.filled == {0: 2, 3: 4}
    phone.press("z", "z", "z")
    assert (phone.filled, phone.notes(1)) == ({}, "")

    laptop.open().solve()
    laptop.page.wait_for_function("hasNoWaitingFinish()")
    look(phone)
    expect(phone.clock).to_have_text("Practice")


@pytest.mark.parametrize(
    ("choice", "board"),
    [("Keep this one", {0: 2, 1: 9}), ("Take that one", {0: 2, 2: 1, 3: 4})],
)
def test_where_both_moved_the_player_chooses_once_for_both(devices, choice, board):
    phone, laptop = devices
    fork(phone, laptop)
    expect(phone.part("own-board")).to_contain_text("2 of 7 filled")
    expect(phone.part("other-board")).to_contain_text("3 of 7 filled")
    expect(phone.part("other-board").locator(".is-different")).to_have_text(["", "1", "4"])
    assert_accessible(phone.page)
    phone.button(choice).click()
    until(phone, lambda: lengths() == [len(board)])
    assert phone.filled == board
    until(laptop, lambda: look(laptop) or laptop.filled == board)
    expect(laptop.dialog).to_have_count(0)
    laptop.press("z")
    assert len(laptop.filled) == len(board) - 1


def test_the_question_leaves_the_device_whose_board_was_chosen_elsewhere(devices):
    phone, laptop = devices
    fork(phone, laptop)
    until(laptop, lambda: look(laptop) or laptop.dialog.count())
    phone.button("Take that one").click()
    until(laptop, lambda: look(laptop) or not laptop.dialog.count())
    assert laptop.filled == phone.filled == {0: 2, 2: 1, 3: 4}


def test_a_choice_that_is_put_off_loses_neither_board(devices):
    phone, laptop = devices
    fork(phone, laptop)
    phone.press("Escape")
    phone.enter(6, 9)
    until(phone, lambda: look(phone) or lengths() == [3, 3])
    expect(phone.dialog).to_have_count(0)
    expect(phone.reload().dialog).to_contain_text("Which board goes on?")


def test_offline_play_is_sent_from_any_later_page(devices, saves_refused):
    phone, laptop = devices
    phone.open().page.context.set_offline(True)
    phone.enter(0, 2)
    context = phone.page.context
    phone.page.close()
    context.set_offline(False)
    later = context.new_page()
    assert lengths() == []
    saves_refused.stop()
    with later.expect_request(lambda sent: sent.method == "POST" and "/saves/" in sent.url):
        later.goto("/")
    until(laptop, lambda: lengths() == [1])
    laptop.open().expect_filled({0: 2})


def test_a_guest_whose_storage_was_cleared_has_their_moves_back(kakuro):
    kakuro.press(2, "ArrowRight", "Shift+Digit8")
    kakuro.page.goto("/health/live/")
    until(kakuro, lambda: lengths() == [2])
    kakuro.page.evaluate("localStorage.clear()")
    kakuro.open().expect_filled({0: 2})
    assert kakuro.notes(1) == "8"


def test_a_save_that_hangs_holds_up_neither_a_move_nor_a_ranked_finish(kakuro):
    held = []
    kakuro.page.route("**/saves/", lambda route: held.append(route))
    kakuro.press(2)
    until(kakuro, lambda: look(kakuro) or held)
    kakuro.solve()
    kakuro.expect_accepted()
    for route in held:
        route.abort()


@pytest.mark.parametrize("guests", [{0: 2}, {0: 2, 1: 9, 4: 3}], ids=["shorter", "longer"])
def test_signing_in_loses_no_move_that_the_server_never_had(
    page, kakuro_chart, saves_refused, guests
):
    account, play = make_account("Noor", PASSWORD), ChartPage(page, kakuro_chart)
    accounts = {2: 1, 3: 4}
    sign_in(page, account)
    for entries in (accounts, guests):
        play.open()
        for cell, number in entries.items():
            play.enter(cell, number)
        page.goto("/about/")
        if entries is accounts:
            page.context.clear_cookies()
    sign_in(page, account)
    assert lengths() == []
    saves_refused.stop()
    page.reload()
    until(play, lambda: lengths() == sorted([2, len(guests)]))
    play.open().button("Take that one").click()
    play.expect_filled(min(accounts, guests, key=len))
    assert "~aside" not in page.evaluate("Object.keys(localStorage).join()")


def test_signing_in_under_a_guests_chart_offers_both_boards_and_blames_no_tab(page, kakuro_chart):
    account, play = make_account("Noor", PASSWORD), ChartPage(page, kakuro_chart)
    sign_in(page, account)
    play.open().enter(2, 1)
    play.enter(3, 4)
    page.goto("/")
    expect(tile(page, kakuro_chart)).to_be_visible()
    page.context.clear_cookies()
    play.open().enter(0, 2)
    sign_in(page.context.new_page(), account)
    expect(play.dialog).to_contain_text("Which board goes on?")
    expect(play.trouble).to_be_hidden()
    assert play.filled == {2: 1, 3: 4}
    play.button("Take that one").click()
    play.expect_filled({0: 2})
    play.solve()
    play.expect_local("your account had opened the chart too")
