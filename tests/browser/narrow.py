"""What every page owes the narrowest screen."""

from tests.browser.axe import assert_accessible
from tests.browser.site.steps import go
from tests.chromium import PHONE

# As narrow as a phone gets, which is also a desktop window at 400% zoom.
NARROW = {"viewport": {"width": 320, "height": 640}}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
SMALL_TARGETS = """() => [...document.querySelectorAll("a, button, input, summary")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .map((control) => control.closest("label") ?? control)
    .filter((control) => getComputedStyle(control).display !== "inline")
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML)"""


def check(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= 320, page.url
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    assert_accessible(page)


def check_each(page, paths):
    """In one page load, so that axe is parsed once."""
    for path in paths:
        go(page, path)
        check(page)
