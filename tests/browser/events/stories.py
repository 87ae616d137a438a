"""A class's week and a club's evening, on any site.

`move_clock` sets the server's time. `midway` is called while a chart is in
play, for a fault to strike.
"""

import csv
import re
from datetime import timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.events.member import Member, scan
from tests.browser.site.steps import visit

TIME = re.compile(r"^\d+:\d\d\.\d$")


def on_the_wall(moment, zone):
    return f"{moment.astimezone(ZoneInfo(zone)):%Y-%m-%dT%H:%M}"


def a_classs_week(host_page, new_page, now, move_clock, midway=lambda: None):
    """The host's page is in Berlin."""
    teacher = Member(host_page)
    closes = on_the_wall(now + timedelta(days=5), "Europe/Berlin")
    path = teacher.host("Class 7b", charts=2, closes=closes, hints=True)
    assert scan(host_page) == host_page.url
    mia, noah = (Member(new_page()).join(path, name) for name in ("Mia", "=Noah"))
    teacher.expect_places("Mia", "=Noah")
    forgetful = Member(new_page())
    visit(forgetful.page, f"/events/{path.removeprefix('/events/').upper()}")
    forgetful.page.get_by_label("Your nickname").fill("Mia")
    forgetful.button("Join").click()
    expect(forgetful.page.get_by_text("If it is yours, enter your code")).to_be_visible()
    expect(forgetful.page.get_by_label("Personal code")).to_be_visible()
    teacher.button("Close the door").click()
    expect(teacher.button("Open the door")).to_be_visible()

    mia.open(1)
    expect(teacher.cell("Mia", 1)).to_have_text("begun")
    expect(mia.button("Pause")).to_have_count(0)
    mia.button("Hint").click()
    expect(mia.page.locator("#confirm-text")).to_contain_text("The chart still counts")
    mia.page.locator("#confirm-yes").click()
    expect(noah.cell("Mia", 1)).to_have_text("begun hint")
    mia.page.keyboard.press("Escape")
    midway()
    mia.finish()
    expect(teacher.cell("Mia", 1).locator(".time")).to_have_text(TIME)
    noah.solve(1)
    noah.page.get_by_text("Go on in another browser").click()
    code = noah.page.locator("[data-part=own-code]").text_content()

    # Two days later Noah goes on at home, though the door is closed.
    move_clock(now + timedelta(days=2))
    at_home = Member(new_page())
    visit(at_home.page, path)
    expect(at_home.page.get_by_role("heading", level=1)).to_have_text("The door is closed")
    assert "Class 7b" not in at_home.page.content()
    at_home.page.get_by_label("Personal code").fill(code)
    at_home.button("Go on here").click()
    at_home.solve(2)
    expect(noah.page.get_by_role("heading", level=1)).to_have_text("The door is closed")
    teacher.expect_places("=Noah", "Mia")

    move_clock(now + timedelta(days=6))
    host_page.reload()
    expect(host_page.get_by_role("heading", name="Final table")).to_be_visible()
    expect(host_page.get_by_text("180 days after it closes")).to_be_visible()
    with host_page.expect_download() as download:
        host_page.get_by_role("link", name="Download CSV").click()
    assert download.value.suggested_filename == "class-7b.csv"
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["Nickname"], row["Solved"], row["Chart 1 marks"]) for row in rows] == [
        ("'=Noah", "2", ""),
        ("Mia", "1", "hint"),
    ]

    move_clock(now + timedelta(days=186))
    mia.page.reload()
    expect(mia.page.get_by_role("heading", level=1)).to_have_text("No event here")


def a_clubs_evening(host_page, new_page, now, move_clock, midway=lambda: None):
    """The host's page is in Berlin, and plays too."""
    host = Member(host_page)
    start = now.replace(second=0, microsecond=0) + timedelta(days=3)
    opens, closes = (on_the_wall(start + timedelta(hours=h), "Europe/Berlin") for h in (0, 2))
    path = host.host("Saturday at three", charts=2, opens=opens, closes=closes)
    host.button("Take part").click()
    host.button("Join").click()
    ben = Member(new_page(timezone_id="Asia/Tokyo", locale="en-GB")).join(path, "Ben")
    expect(ben.times).to_contain_text(on_the_wall(start, "Asia/Tokyo")[-5:].removeprefix("0"))
    expect(ben.headline).to_have_text("Opens in 3 days")
    expect(ben.charts).to_have_count(0)
    ben.page.goto(f"{path}charts/1/")
    expect(ben.headline).to_contain_text("Opens in")

    gate_crasher = Member(new_page()).join(path, "Rude name")
    host.button("Rude name").click()
    host_page.locator("#member").get_by_label("Nickname").fill("Visitor")
    expect(host_page.locator("#member code")).to_be_hidden()
    host.button("Rename").last.click()
    ben.expect_places("Ada", "Ben", "Visitor")
    host.button("Visitor").click()
    host.confirm("Remove")
    expect(gate_crasher.page.get_by_role("heading", level=1)).to_contain_text("removed you")
    expect(host_page.get_by_text("Removed members")).to_be_visible()
    expect(host_page.get_by_text("back in").first).to_be_hidden()

    # The pages open by themselves, with no word from the server.
    move_clock(start - timedelta(seconds=3))
    for member in (host, ben):
        member.page.reload()
    expect(ben.charts).to_have_count(2)
    host.open(1)
    expect(host.button("Hint")).to_have_count(0)
    ben.open(1).fill(3)
    ben.page.reload()
    ben.wait_for_chart()
    expect(ben.page.locator("#toasts")).to_contain_text("This chart still counts")
    midway()
    ben.finish()
    host.finish()
    expect(host.cell("Ben", 1)).to_contain_text("reload")
    ben.solve(2)
    host.expect_places("Ben", "Ada")

    host.confirm("Close the event now")
    expect(ben.headline).to_have_text("You came 1st")
    expect(host.headline).to_have_text("You came 2nd")
    expect(host.charts).to_have_count(1)
