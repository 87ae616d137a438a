from playwright.sync_api import expect

from charts.models import Chart, Origin
from tests.browser.axe import assert_accessible
from tests.browser.editor.sketching import expect_verdict, resize
from tests.browser.play.chart_page import ChartPage
from tests.chromium import PHONE
from tests.factories import make_chart

TINY = "\\ 4\\ 6\\\n\\3 . .\n\\7 . ."


def bring(page):
    page.get_by_role("button", name="Check and play").click()


def own_page(page):
    page.locator(".chart.is-ready").wait_for()
    return ChartPage(page, Chart.objects.get(origin=Origin.OWN))


def test_a_pasted_chart_is_played_with_hints_and_shared(new_page):
    shelved, page = make_chart(), new_page(**PHONE)
    page.goto("/")
    page.get_by_role("link", name="Your own chart").last.click()
    pasted = page.get_by_label("Paste a chart")
    pasted.fill(TINY.replace("3", "30"))
    bring(page)
    expect(page.locator("#refusal")).to_contain_text("clue 30 is an impossible sum")
    expect(pasted).to_have_value(TINY.replace("3", "30"))
    page.get_by_text("How to write a chart").click()
    assert_accessible(page)

    pasted.fill(shelved.text)
    bring(page)
    expect(page.locator(".notice a")).to_have_attribute("href", shelved.get_absolute_url())

    page.get_by_label("Or choose a file").set_input_files(
        {"name": "paper.txt", "mimeType": "text/plain", "buffer": TINY.encode()}
    )
    bring(page)
    own = own_page(page)
    expect(own.toasts).to_have_text(
        "It has one solution. To share it, choose Copy link in the menu."
    )
    expect(own.mode).to_have_text("Not ranked")
    own.button("Hint").click()
    own.follow_hint()
    assert len(own.filled) == 1

    friend = ChartPage(new_page(**PHONE), own.chart).open()
    friend.solve()
    expect(friend.verdict).to_have_text("A chart that a player brought is never ranked.")
    expect(friend.dialog.get_by_text("Leaderboard")).to_have_count(0)
    expect(friend.button("Claim")).to_be_hidden()
    friend.part("next").click()
    expect(friend.page.locator("td.name a")).to_have_attribute("href", own.chart.get_absolute_url())
    assert_accessible(friend.page)


def test_a_drawing_outlasts_a_visit_elsewhere_and_is_played(new_page):
    page = new_page(**PHONE)
    page.goto("/own/")
    page.get_by_role("link", name="Draw a Summandum").click()
    expect_verdict(page, "Many solutions")
    assert_accessible(page)
    page.go_back()
    page.get_by_role("link", name="Draw a Kakuro").click()
    expect_verdict(page, "No clues yet")
    resize(page, "Rows", 3)
    resize(page, "Columns", 3)
    page.get_by_label("Down clue at row 1, column 2").fill("4")
    page.get_by_label("Down clue at row 1, column 3").fill("6")
    page.get_by_label("Across clue at row 2, column 1").fill("3")
    bring(page)
    expect(page.locator(".error").filter(has_text="Row 3, column 2: the across")).to_have_count(1)
    expect_verdict(page, "Clues are missing")
    assert_accessible(page)

    page.get_by_role("link", name="Your own chart").click()
    page.get_by_role("link", name="Draw a Kakuro").click()
    expect(page.get_by_label("Down clue at row 1, column 3")).to_have_value("6")
    page.get_by_label("Across clue at row 3, column 1").fill("7")
    expect_verdict(page, "One solution")
    expect(page.locator("#marks text")).to_have_count(0)
    bring(page)
    assert own_page(page).chart.text == TINY
