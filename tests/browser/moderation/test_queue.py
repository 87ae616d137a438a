from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.curators import make_curator
from tests.factories import make_account, make_chart, make_time
from tests.leaderboard.moderation.acting import TOO_FAST_MS


def decide(desk, case, act, reason):
    card = desk.get_by_role("article").filter(has_text=case)
    card.get_by_label("Reason").fill(reason)
    desk.keyboard.press("Enter")  # Which must choose no act.
    card.get_by_role("button", name=act).click()
    expect(card).to_have_count(0)


def test_a_guests_report_and_a_held_time_go_through_the_queue_to_the_board(new_page):
    chart = make_chart()
    rude = make_time(chart, make_account("Rude Word")).player
    make_time(chart, make_account("Quick"), TOO_FAST_MS)
    board = f"/charts/{chart.slug}/leaderboard/"

    guest = new_page()
    guest.goto(board)
    guest.get_by_role("link", name="Report the time or the name of Rude Word").click()
    guest.get_by_label("The name", exact=True).check()
    guest.get_by_label("Why?").fill("It is an insult")
    assert_accessible(guest)
    guest.get_by_role("button", name="Send the report").click()
    expect(guest.locator("#toasts")).to_contain_text("A curator will look at it")

    desk = new_page(make_curator())
    desk.goto("/admin/")
    desk.get_by_role("link", name="Moderate").click()
    expect(desk.get_by_text("It is an insult")).to_be_visible()
    assert_accessible(desk)
    decide(desk, "Held time", "Release", "A known fast solver")
    decide(desk, "Reported name", "Force a rename", "Names must be civil")
    expect(desk.get_by_text("Nothing is waiting")).to_be_visible()

    desk.set_viewport_size({"width": 320, "height": 640})
    desk.goto("/admin/moderation/time/")
    assert_accessible(desk)

    guest.reload()
    expect(guest.get_by_role("row").nth(1)).to_contain_text("Quick")
    expect(guest.get_by_text("Rude Word")).to_have_count(0)

    owner = new_page(rude)
    owner.goto(board)
    expect(owner.get_by_text("Names must be civil")).to_be_visible()
    owner.get_by_role("link", name="Choose another name").click()
    owner.get_by_label("New name").fill("Polite")
    owner.keyboard.press("Enter")
    expect(owner.locator("#toasts")).to_contain_text("You are now Polite")
    expect(owner.get_by_text("Names must be civil")).to_have_count(0)
