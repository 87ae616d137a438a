"""A race, as players work it. It reads no database, so it serves for any running site."""

import re

from playwright.sync_api import expect

from game.kinds import load_grid
from tests.browser.play.chart_page import DEVICES


class Solver:
    """A page that solves whichever chart it has last opened."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(path=DEVICES)
        page.on("response", self._note_opening)

    def _note_opening(self, response):
        if response.url.endswith("/attempt/") and response.ok:
            self.opening = response

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def wait_for_chart(self):
        self.page.locator(".chart.is-ready").wait_for()
        return self

    def fill(self, cells=None):
        """So many of the first cells, or all."""
        opened = self.opening.json()
        (solution,) = load_grid(opened["kind"], opened["text"]).search().solutions
        self.page.evaluate("enterNumbers", list(enumerate(solution))[:cells])


class Racer(Solver):
    def __init__(self, page):
        super().__init__(page)
        self.headline = page.locator("[data-race=headline]")
        self.advice = page.locator("[data-race=advice]")
        self.seats = page.locator(".room .seat, .race-panel .seat")

    def make_room(self):
        """Its path."""
        self.page.goto("/races/")
        self.page.get_by_role("radio", name="6×6").first.check()
        self.button("Host a race").click()
        expect(self.headline).to_have_text("Invite your rivals")
        link = self.page.get_by_label("Link to join").input_value()
        assert link == self.page.url
        return link[link.index("/races/") :]

    def join(self, path):
        self.page.goto(path)
        self.button("Join the race").click()
        expect(self.headline).to_have_text("You are in")
        return self

    @property
    def name(self):
        return self.seats.and_(self.page.locator(".is-own")).locator("bdi").text_content()

    def seat_of(self, name):
        return self.seats.filter(has_text=name)


def race_to_the_rematch(first, second, third):
    """Three players race, the second reloads on the way, and all meet in the rematch."""
    racers = host, reloader, last = [Racer(page) for page in (first, second, third)]
    path = host.make_room()
    reloader.join(path)
    last.join(path)
    names = [racer.name for racer in racers]
    expect(host.seats.locator("bdi")).to_have_text(names)
    host.button("Start the race").click()
    clues = {racer.wait_for_chart().opening.json()["text"] for racer in racers}
    assert len(clues) == 1

    reloader.fill(3)
    expect(host.seat_of(names[1])).to_contain_text("3 of 12")
    reloader.page.reload()
    reloader.wait_for_chart()
    expect(
        reloader.page.locator(".viewport .cell").filter(has_text=re.compile(r"\d"))
    ).to_have_count(3)
    expect(last.seat_of(names[1])).to_contain_text("returned")
    own_name = reloader.page.locator(".race-panel .is-own bdi")
    assert own_name.evaluate("(name) => name.scrollWidth <= name.clientWidth")

    reloader.fill()
    expect(reloader.headline).to_contain_text("You won in")
    host.fill()
    expect(host.headline).to_have_text("You came 2nd")
    expect(host.advice).to_contain_text(f"behind \u2068{names[1]}\u2069. 1 player is still racing.")
    last.fill()
    expect(last.headline).to_have_text("You came 3rd")
    for racer in racers:
        expect(racer.page.get_by_role("heading", name="Results")).to_be_visible()
        expect(racer.seats.locator("bdi")).to_have_text([names[1], names[0], names[2]])
        expect(racer.seats.filter(has_text="returned").locator("bdi")).to_have_text([names[1]])

    last.button("Rematch").click()
    expect(last.advice).to_have_text("2 players from the last race have yet to join.")
    for racer in (host, reloader):
        racer.button("Join the rematch").click()
        expect(racer.headline).to_have_text("You are in")
    expect(last.seats.locator("bdi")).to_have_text([names[2], names[0], names[1]])
    expect(last.headline).to_have_text("Ready when you are")
    assert path not in last.page.url


def at_the_chart(page, race):
    racer = Racer(page)
    page.goto(f"{race.get_absolute_url()}play/")
    return racer.wait_for_chart()
