"""An event, as its host and members work it. It reads no database, so it serves for any site."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.races.racer import Solver
from tests.browser.site.steps import visit


def scan(page):
    """What a camera reads from the page's QR code."""
    page.get_by_role("button", name="QR code").click()
    picture = page.get_by_role("img", name="QR code").screenshot(animations="disabled")
    page.keyboard.press("Escape")
    return zxingcpp.read_barcode(Image.open(BytesIO(picture))).text


class Member(Solver):
    def __init__(self, page):
        super().__init__(page)
        self.headline = page.locator("[data-part=headline]")
        self.times = page.locator("[data-part=times]")
        self.rows = page.locator(".event-table tbody tr")
        self.names = self.rows.locator("bdi")
        self.charts = page.locator(".rounds a[href]")

    def host(self, title, *, charts, opens="", closes, hints=False):
        """Make an event of easy 6×6 charts. Gives its path."""
        page = self.page
        page.goto("/events/")
        page.get_by_role("link", name="Host an event").click()
        expect(page.get_by_label("Time zone")).not_to_have_value("")
        page.get_by_label("Title").fill(title)
        page.get_by_label("How many").fill(str(charts))
        page.get_by_label("Opens").fill(opens)
        page.get_by_label("Closes").fill(closes)
        page.get_by_label("Allow hints").set_checked(hints)
        self.button("Make the event").dblclick()
        expect(page.get_by_role("heading", name=title)).to_be_visible()
        return page.url[page.url.index("/events/") :]

    def join(self, link, nickname):
        visit(self.page, link)
        self.page.get_by_label("Your nickname").fill(nickname)
        self.button("Join").dblclick()
        expect(self.rows.and_(self.page.locator(".own"))).to_contain_text(nickname)
        return self

    def confirm(self, button):
        self.button(button).click()
        self.page.locator("#confirm-yes").click()

    def open(self, number):
        self.page.locator(f".rounds a[href$='/{number}/']").click()
        return self.wait_for_chart()

    def finish(self):
        self.fill()
        expect(self.headline).to_be_visible()

    def solve(self, number):
        self.open(number).finish()

    def cell(self, name, number):
        return self.rows.filter(has_text=name).locator("td.cell").nth(number - 1)

    def expect_places(self, *names):
        expect(self.names).to_have_text(list(names))
