"""On the narrowest phone nothing is cut off or overlaps, with the longest names and times."""

from pathlib import Path

import pytest
from django.urls import reverse
from django.utils import timezone

from summandum_site.base.paging import PAGE_SIZE
from tests.browser.narrow import NARROW
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import go
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time

LONG_MS = 123 * 3_600_000
TITLE = "Llanfairpwllgwyngyllgogerychwyrndrobwll and other harbours of the northern coast"
TEXT_SIZES = [16, 32]
HAS_TEXT_SIZE = "(size) => getComputedStyle(document.body).fontSize === size"


class Phone:
    """Notes what does not fit on each page, at each size of the browser's text."""

    def __init__(self, page):
        self.page, self.faults = page, {}
        self.browser = page.context.new_cdp_session(page)
        page.add_init_script(path=Path(__file__).with_name("misfits.js"))
        page.goto("/free/")

    def look(self, name):
        for size in reversed(TEXT_SIZES):
            self.browser.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
            self.page.wait_for_function(HAS_TEXT_SIZE, arg=f"{size}px")
            if found := self.page.evaluate("misfits()"):
                self.faults[name, size] = found

    def visit(self, name, *args, query="", ready="main"):
        path = reverse(name, args=args) + query
        go(self.page, path)
        self.page.locator(ready).first.wait_for()
        self.look(path)


@pytest.fixture
def player(site):
    return make_account("W" * 24, email=f"{'w' * 40}@example.org")


@pytest.fixture
def charts(player):
    """The player has claimed the first, and may claim the second."""
    shelf = make_shelf(title=TITLE, description=TITLE)
    charts = [make_chart(index=index, shelf=shelf) for index in range(3)]
    make_time(charts[0], make_account("M" * 24), LONG_MS)
    make_time(charts[0], player, LONG_MS + 1000)
    make_solve(charts[1], player, LONG_MS)
    return charts


@pytest.fixture
def phone(new_page, player):
    return Phone(new_page(player, reduced_motion="reduce", **NARROW))


def test_a_players_pages_fit(charts, player, phone):
    for place in range(2 * PAGE_SIZE + 1):
        make_time(charts[2], time_ms=60_000 + place)
    slug, time = charts[0].slug, charts[0].times.earliest("pk")
    phone.visit("atlas", ready=".tiles [data-state=solved]")
    for name in ("shelf", "shelf-board", "print-shelf"):
        phone.visit(name, charts[0].shelf.slug)
    for chart in charts:
        phone.visit("leaderboard", chart.slug, query="?page=2")
    phone.visit("report", slug, time.pk)
    phone.visit("replay", slug, time.pk, ready=".board")
    phone.visit("profile", player.name)
    for name in (
        "progress",
        "records",
        "offline",
        "reviews",
        "account",
        "account_email",
        "account-delete",
    ):
        phone.visit(name)
    assert phone.faults == {}


def test_a_guests_pages_fit(new_page):
    phone = Phone(new_page(reduced_motion="reduce", **NARROW))
    for name in ("account_login", "account_signup", "free-play", "daily"):
        phone.visit(name)
    phone.visit("daily-archive", timezone.now().date())
    for kind in ("kakuro", "summandum"):
        phone.visit("help", kind, ready=".board")
    phone.visit("races")
    phone.page.locator(".launch .primary").click()
    phone.page.locator(".roster li").first.wait_for()
    phone.look("a race's room")
    phone.page.get_by_role("button", name="Settings").click()
    phone.look("settings")
    assert phone.faults == {}


def test_a_chart_and_its_dialogs_fit(charts, phone):
    play = ChartPage(phone.page, make_chart("kakuro"))
    phone.visit("chart", play.chart.slug, ready=".is-ready")
    phone.page.evaluate("document.querySelector('[data-command=hint].tool').click()")
    play.dialog.wait_for()
    phone.look("a question")
    play.button("Take a hint").click()
    play.panel.wait_for()
    phone.look("a hint")
    phone.visit("chart", charts[1].slug, ready=".is-ready")
    assert play.mode.evaluate("(mode) => mode.scrollWidth <= mode.clientWidth")
    play.button("Chart menu").click()
    phone.look("the menu")
    play.press("Escape")
    play.clock.click()
    phone.look("the finish")
    assert phone.faults == {}


def test_the_examples_headers_scroll_away_with_it(phone):
    go(phone.page, "/help/summandum/")
    rows = phone.page.locator(".board .row")
    rows.nth(2).evaluate("(row) => scrollBy(0, row.getBoundingClientRect().top)")
    assert rows.first.bounding_box()["y"] < rows.nth(1).bounding_box()["y"] < 0
