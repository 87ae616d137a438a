"""The chart page, as a player works it."""

import re
import time
from pathlib import Path

from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.factories import backdate
from tests.machine import wait_until

DEVICES = Path(__file__).with_name("devices.js")
PAD_BUTTONS = {
    "a": 0, "b": 1, "x": 2, "y": 3, "previous": 4, "next": 5,
    "left trigger": 6, "right trigger": 7, "select": 8, "start": 9,
    "up": 12, "down": 13, "left": 14, "right": 15,
}  # fmt: skip


class ChartPage:
    def __init__(self, page, chart):
        self.page, self.chart = page, chart
        page.add_init_script(path=DEVICES)
        self.board = page.locator(".viewport .board")
        self.cells = self.board.locator(".cell")
        self.dialog = page.locator("dialog[open]")
        self.toasts = page.locator("#toasts")
        self.clock, self.mode, self.line = map(self.part, ("clock", "mode", "line"))
        self.panel, self.trouble = map(self.part, ("panel", "trouble"))
        self.verdict = self.part("verdict")

    def part(self, name):
        return self.page.locator(f".chart [data-part={name}]")

    def open(self):
        self.page.goto(self.chart.get_absolute_url())
        return self.wait()

    def reload(self):
        self.page.reload()
        return self.wait()

    def wait(self):
        self.page.locator(f".chart.is-ready[data-slug='{self.chart.slug}']").wait_for()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def key(self, value):
        return self.page.locator(f".keypad [data-key='{value}']")

    def menu(self, name):
        self.button("Chart menu").click()
        self.dialog.get_by_text(name, exact=True).click()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(str(key))

    def centre(self, cell):
        box = self.cells.nth(cell).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *gesture, rest_ms=0):
        """Each step of a gesture is a list of fingers, which rest after the first."""
        session = self.page.context.new_cdp_session(self.page)
        start = time.time()
        for index, fingers in enumerate([*gesture, []]):
            kind = "touchMove" if index else "touchStart"
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            event = {"type": kind if fingers else "touchEnd", "touchPoints": points}
            event["timestamp"] = start + (index and rest_ms + 16 * index) / 1000
            session.send("Input.dispatchTouchEvent", event)

    @property
    def heard(self):
        """The last few things that a screen reader was told."""
        return self.page.locator("#announcer p").all_text_contents()

    def pad(self, *buttons):
        for button in buttons:
            self.page.evaluate("pressPad", PAD_BUTTONS[button])

    def enter(self, cell, number):
        """By script, which is quicker than the mouse where input is not what a test is about."""
        self.page.evaluate("enterNumbers", [[cell, number]])

    def solve(self, but_for=0):
        """By script too, and on to the result without waiting for the board's glow."""
        entries = list(enumerate(self.chart.solution))
        self.page.evaluate("enterNumbers", entries[: len(entries) - but_for])
        self.page.evaluate("document.querySelector('.is-solved > .see-result')?.click()")

    def ask_for_hint(self):
        """A chart's first, which warns."""
        self.button("Hint").click()
        self.button("Take a hint").click()

    def take_hint(self):
        self.ask_for_hint()
        self.panel.wait_for()

    def follow_hint(self):
        """Skip to the answer of the hint that is open, and enter it."""
        self.panel.wait_for()
        self.part("next-stage").press("End")
        self.part("next-stage").click()

    def undo_all(self):
        self.page.evaluate("undoAll()")

    def let_time_pass(self, milliseconds):
        """On every clock alike, in steps too short to be stalls."""
        waited = self.page.evaluate("passTime", milliseconds)
        backdate(Attempt.objects.get(chart=self.chart, finished_at=None).pk, waited)

    @property
    def attempt(self):
        return Attempt.objects.get(chart=self.chart)

    @property
    def entries(self):
        return self.cells.evaluate_all(
            "all => all.map(c => c.firstChild instanceof Text ? +c.firstChild.data : null)"
        )

    @property
    def filled(self):
        return {cell: entry for cell, entry in enumerate(self.entries) if entry is not None}

    @property
    def selected(self):
        return self.cells.evaluate_all("all => all.findIndex(cell => !cell.tabIndex)")

    @property
    def selection(self):
        return self.cells.evaluate_all("all => all.flatMap((c, i) => c.ariaSelected ? [i] : [])")

    def having(self, name):
        """The cells that have a class."""
        script = "(all, name) => all.flatMap((c, i) => c.classList.contains(name) ? [i] : [])"
        return self.cells.evaluate_all(script, name)

    def notes(self, cell):
        return "".join(self.cells.nth(cell).locator("i").all_text_contents())

    @property
    def storage(self):
        """The stored parts of this chart, by their keys."""
        stored = self.page.evaluate("({...localStorage})")
        return {key: text for key, text in stored.items() if f":{self.chart.slug}:" in key}

    def storage_key(self, part):
        (key,) = (key for key in self.storage if key.endswith(f":{part}"))
        return key

    def expect_filled(self, entries):
        """For entries that come from the server, which a chart waits only so long for."""
        wait_until(lambda: self.filled == entries)

    def expect_accepted(self):
        expect(self.verdict).to_contain_text("It would take rank")
        assert self.attempt.time_ms is not None

    def expect_local(self, cause):
        expect(self.verdict).to_contain_text(f"This solve is not ranked, because {cause}")
        wait_until(lambda: self.page.evaluate("hasNoWaitingFinish()"))
        expect(self.button("Claim")).to_be_hidden()
        assert self.attempt.is_solved
        assert self.attempt.time_ms is None


def style(locator, name):
    return locator.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def minutes(count):
    return re.compile(rf"^{count}:\d\d$")
