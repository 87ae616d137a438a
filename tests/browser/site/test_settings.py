from playwright.sync_api import expect

from tests.browser.site.steps import click, pad, visit
from tests.factories import make_account, make_solve

LIGHT, DARK = "rgb(246, 241, 228)", "rgb(15, 26, 33)"


def expect_paper(page, colour):
    expect(page.locator("body")).to_have_css("background-color", colour)


def test_settings_reach_another_tab_and_are_kept_with_the_theme_before_the_first_paint(new_page):
    page = new_page(color_scheme="dark")
    other = page.context.new_page()
    for tab in (other, page):
        visit(tab, "/records/")
    expect_paper(page, DARK)
    click(page, "Settings")
    page.get_by_role("radio", name="Light").check()
    page.get_by_label("Hide the clock").check()
    page.get_by_label("Error marks").uncheck()
    page.get_by_label("Single-key shortcuts").uncheck()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Settings")).to_be_focused()
    page.reload()
    for tab in (page, other):
        expect_paper(tab, LIGHT)
        expect(tab.locator("[name=hideClock]")).to_be_checked()
        expect(tab.locator("[name=errorMarks]")).not_to_be_checked()
        expect(tab.locator("[name=shortcuts]")).not_to_be_checked()
    page.route("**/site.js", lambda route: route.abort())
    page.reload()
    expect_paper(page, LIGHT)


def test_with_storage_blocked_the_site_works_and_says_that_settings_will_not_last(page):
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })
    """)
    visit(page, "/")
    click(page, "Settings")
    page.get_by_role("radio", name="Dark").check()
    expect_paper(page, DARK)
    expect(page.locator("#toasts")).to_contain_text("would not save your settings")


def test_a_controller_works_settings_and_refuses_or_confirms_a_question(new_page, chart):
    player = make_account()
    make_solve(chart, player)
    page = new_page(player)
    visit(page, f"/charts/{chart.slug}/leaderboard/")
    pad(page, "start", "down", "right", "right", "a")
    expect_paper(page, DARK)
    pad(page, "down", "a")
    expect(page.get_by_label("Hide the clock")).to_be_checked()
    pad(page, "b")
    expect(page.locator("#settings")).to_be_hidden()
    page.get_by_role("button", name="Claim").focus()
    pad(page, "a")
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    pad(page, "b")
    expect(page.locator("#confirm")).to_be_hidden()
    assert not player.times.exists()
    pad(page, "a", "right", "a")
    expect(page.locator("tr.own")).to_contain_text(player.name)
