from playwright.sync_api import expect

from tests.browser.events.member import scan
from tests.browser.races.racer import Racer
from tests.leaderboard.races.making import make_race


def test_a_rival_scans_the_code_takes_a_nickname_and_is_removed(new_page, ada):
    host, rival = Racer(new_page(ada)), Racer(new_page())
    host.page.goto(make_race(ada).get_absolute_url())
    rival.page.goto(scan(host.page))
    rival.page.get_by_role("textbox", name="Nickname").fill("Mia")
    rival.button("Join the race").click()
    host.button("Choose a nickname").click()
    host.page.get_by_role("textbox", name="Nickname").fill("Captain")
    host.button("Rename").click()
    expect(rival.seats.locator("bdi")).to_have_text(["Captain", "Mia"])
    host.button("Rename or remove Mia").click()
    host.button("Remove").click()
    host.page.locator("#confirm-yes").click()
    expect(rival.headline).to_have_text("The host has removed you")
    expect(rival.button("Join the race")).to_be_hidden()
