from playwright.sync_api import expect

from tests.browser.narrow import NARROW, check, check_each
from tests.browser.site.steps import go
from tests.factories import make_chart


def test_about_and_privacy_suit_the_narrowest_screen_with_a_long_name(new_page, settings):
    settings.SITE_NAME = "The Puzzle Club of the Grammar School by the Sea"
    settings.SITE_CONTACT = "the.head.of.the.puzzle.club@grammar-school.example"
    settings.SITE_LINKS = [("Imprint", "https://sums.example/imprint")]
    page = new_page(**NARROW)
    page.goto("/about/")
    check(page)
    check_each(page, ["/privacy/"])


def test_what_a_phone_would_share_follows_the_page(page, site):
    chart = make_chart()
    page.goto("/progress/")
    go(page, chart.get_absolute_url())
    canonical = page.locator("link[rel=canonical]")
    expect(canonical).to_have_attribute("href", site.url + chart.get_absolute_url())
    expect(page.locator("meta[name=robots]")).to_have_count(0)
    expect(page.locator("meta[name=description]")).to_have_count(1)
