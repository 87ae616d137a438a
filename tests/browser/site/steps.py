"""What a visitor does on any page."""

from playwright.sync_api import expect

from tests.browser.play.chart_page import DEVICES, PAD_BUTTONS


def visit(page, path):
    """Load a page, and mark the page load so that `assert_same_load` can know it again."""
    page.add_init_script(path=DEVICES)
    page.goto(path)
    page.evaluate("window.marked = true")


def assert_same_load(page):
    assert page.evaluate("window.marked")


def heading(page):
    return page.locator("main h1")


def follow(page, name, to):
    page.get_by_role("link", name=name, exact=True).first.click()
    expect(heading(page)).to_have_text(to)


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def fill(page, **answers):
    for name, text in answers.items():
        page.locator(f"main [name={name}]").fill(text)


def pad(page, *buttons):
    for button in buttons:
        page.evaluate("pressPad", PAD_BUTTONS[button])


def tile(page, chart):
    return page.locator(f".tiles [data-slug='{chart.slug}'][data-state]")
