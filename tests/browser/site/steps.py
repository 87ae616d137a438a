"""What a visitor does on any page."""

from playwright.sync_api import expect

from tests.browser.play.chart_page import DEVICES, PAD_BUTTONS
from tests.factories import PASSWORD

GO = """(path) => new Promise((arrived, failed) => {
    setTimeout(() => failed(new Error(`${path} did not come.`)), 20_000);
    document.addEventListener("pagechange", () => arrived(), { once: true });
    import(document.querySelector("script[type=module]").src.replace("site.js", "navigate.js"))
        .then(({ navigate }) => navigate(path));
})"""
MOUNTED = """async () => {
    const site = document.querySelector("script[type=module]").src;
    if (document.documentElement.lang !== "en")
        await (await import(new URL("gettext.js", site))).loadTexts("rest");
    for (const { dataset } of document.querySelectorAll("[data-module]"))
        await import(new URL(`../${dataset.module}.js`, site));
}"""


def wait_for_modules(page):
    """A button is there a moment before the module that listens to it."""
    page.evaluate(MOUNTED)


def mark_load(page):
    """So that `assert_same_load` can know this page load again."""
    page.evaluate("window.marked = true")


def visit(page, path):
    page.add_init_script(path=DEVICES)
    page.goto(path)
    mark_load(page)
    wait_for_modules(page)


def go(page, path):
    """As a link does, in the same page load."""
    page.evaluate(GO, path)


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


def submit_sign_in(page, name):
    expect(heading(page)).to_have_text("Sign in")
    fill(page, login=name, password=PASSWORD)
    page.keyboard.press("Enter")


def sign_in(page, account):
    page.goto("/accounts/login/")
    submit_sign_in(page, account.name)
    expect(page.locator(".masthead bdi")).to_have_text(account.name)
    expect(heading(page)).to_contain_text("atlas")


def pad(page, *buttons):
    for button in buttons:
        page.evaluate("pressPad", PAD_BUTTONS[button])


def tile(page, chart):
    return page.locator(f".tiles [data-slug='{chart.slug}'][data-state]")
