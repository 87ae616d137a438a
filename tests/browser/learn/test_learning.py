import json
import re

import pytest
from playwright.sync_api import expect

from charts.pool.drills import make_drill
from leaderboard.learning.models import Study
from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.narrow import NARROW
from tests.browser.play.chart_page import ChartPage
from tests.chromium import LANGUAGES
from tests.factories import make_chart
from tests.machine import wait_until

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}


class Learner(ChartPage):
    def __init__(self, page):
        super().__init__(page, None)
        self.words, self.tally = self.part("words"), self.part("tally")

    def arrive(self, module):
        """What the page has to teach."""
        root = self.page.locator(f".chart.is-ready[data-module='learn/{module}']")
        return json.loads(root.get_attribute("data-script") or "null")

    def follow(self, name):
        self.page.get_by_role("link", name=name).first.click()

    def read_on(self):
        while self.part("next-stage").text_content() == "Next":
            self.part("next-stage").click()
        self.button("Your move").click()

    @property
    def lettered(self):
        return self.cells.evaluate_all("all => all.findIndex(c => c.querySelector('.letter'))")

    def put(self, cell, number):
        self.cells.nth(cell).click()
        self.key(number).click()

    def solve_first_chart(self):
        solution = self.arrive("first-chart")["solution"]
        self.read_on()
        for _ in solution:
            self.put(self.lettered, solution[self.lettered])
        expect(self.words).to_contain_text("Solved!")


def progress():
    return {s.topic: (bool(s.finished_at), s.drills_solved) for s in Study.objects.all()}


def test_from_a_first_visit_through_a_lesson_and_a_drill_to_a_review(new_page):
    chart, drill = make_chart(), make_drill("summandum", "subtraction")
    learner = Learner(page := new_page(**PHONE))
    page.goto("/")
    learner.follow("Learn by playing")
    learner.solve_first_chart()
    assert_accessible(page)

    learner.follow("First lesson")
    example, *exercises = learner.arrive("lesson")["exercises"]
    expect(learner.words.get_by_role("button")).to_have_text(["Back", "Next"])
    assert_accessible(page)
    learner.read_on()
    learner.key(example["hint"]["value"]).click()
    for exercise in exercises:
        learner.button("Next").click()
        learner.put(exercise["hint"]["cell"], exercise["hint"]["value"])
    expect(learner.words).to_contain_text("that finishes the lesson")

    learner.follow("Drill this idea")
    learner.arrive("drill")
    learner.put(drill.exercise.step.cell, drill.exercise.step.value)
    expect(learner.tally).to_have_text("1 solved")
    wait_until(lambda: progress() == {"start": (True, 0), "subtraction": (True, 1)})
    learner.follow("All lessons")
    expect(page.locator("#summandum")).to_contain_text("2 of 9 finished")
    expect(page.locator("#summandum [aria-current]")).to_contain_text("Extreme sum")
    assert_accessible(page)
    assert not Attempt.objects.exists()

    learner.follow("Atlas")
    learner.follow("Play Summandum")
    play = ChartPage(page, chart).wait()
    play.enter(0, (chart.solution[0] + 1) % 4)
    play.solve()
    learner.follow("Review")
    expect(page.get_by_role("button", name="A wrong entry")).to_be_visible()
    learner.follow("Drill this idea")
    learner.arrive("drill")
    expect(page).to_have_url(re.compile(r"/learn/summandum/\w+/drill/"))
    learner.follow("Back")
    expect(page.get_by_role("button", name="A wrong entry")).to_be_visible()


def test_the_first_chart_takes_back_a_wrong_entry_and_leads_back(page):
    learner = Learner(page)
    page.goto("/free/")
    learner.follow("Learn Kakuro")
    solution = learner.arrive("first-chart")["solution"]
    learner.press(1, "Enter", "Enter", 4)
    expect(learner.words).to_contain_text("Not 4. The run of 3 across is already at 4.")
    assert learner.filled == {}
    assert_accessible(page)
    learner.press(1, 2)
    expect(learner.words).to_contain_text("That one is filled.")
    # A player may run ahead of the coach.
    for cell in range(6, 0, -1):
        learner.put(cell, solution[cell])
    learner.follow("Continue")
    expect(page).to_have_url("/free/")
    wait_until(progress)
    page.reload()
    expect(page.get_by_text("New here?")).to_have_count(0)


def test_large_text_leaves_the_buttons_and_the_keypad_in_reach(new_page):
    learner = Learner(page := new_page(**PHONE | {"viewport": {"width": 320, "height": 568}}))
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 28}})
    page.goto("/learn/kakuro/region_sum/")
    example = learner.arrive("lesson")["exercises"][0]
    expect(learner.button("Next")).to_be_in_viewport(ratio=1)
    learner.read_on()
    words, keypad = (part.bounding_box() for part in (learner.words, learner.part("keypad")))
    assert words["y"] + words["height"] < keypad["y"]
    expect(learner.board).to_be_in_viewport(ratio=1)

    learner.button("Hint").click()
    learner.button("Next").click()
    idea = learner.panel.locator(".stage.is-shown")
    assert idea.evaluate("(text) => (text.scrollTop = 999) && text.scrollTop")
    learner.button("Next").click()
    expect(learner.panel.locator(".stage-title")).to_be_in_viewport(ratio=1)
    assert idea.evaluate("(text) => text.scrollTop") == 0
    learner.button("Close").click()
    learner.put(example["hint"]["cell"], example["hint"]["value"])
    expect(learner.words).to_contain_text("Right.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_drills_bar_has_two_lines_on_the_narrowest_phone(new_page, language):
    make_drill("summandum", "subtraction")
    learner = Learner(page := new_page(locale=language, **NARROW))
    page.goto("/learn/summandum/subtraction/drill/")
    learner.arrive("drill")
    expect(learner.tally).to_contain_text("0")
    lines = "(text) => text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight)"
    assert round(page.locator(".naming small").evaluate(lines)) == 1


@pytest.mark.parametrize("by", ["skipping", "a controller"])
def test_the_first_chart_leads_to_a_ranked_attempt(page, by):
    chart, learner = make_chart(), Learner(page)
    page.goto("/learn/summandum/start/")
    if by == "skipping":
        learner.follow("Skip")
    else:
        learner.solve_first_chart()
        learner.pad("a")
    assert ChartPage(page, chart).wait().attempt.flags == set()


def test_a_drill_takes_any_right_entry_and_outlasts_a_lost_connection(page):
    first, second = (make_drill("kakuro", "chain") for _ in range(2))
    learner = Learner(page)
    page.goto("/learn/kakuro/chain/drill/")
    learner.arrive("drill")
    hinted = first.exercise.step.cell
    other = next(c for c, entry in enumerate(first.entries) if entry is None and c != hinted)
    learner.cells.nth(other).click()
    learner.press("n", 4, "n")
    assert learner.notes(other) == "4"
    given = next(cell for cell, entry in enumerate(first.entries) if entry is not None)
    learner.cells.nth(given).click(modifiers=["Control"])
    learner.press("Delete")
    expect(learner.words).to_contain_text("That one is filled.")
    learner.button("Hint").click()
    expect(learner.panel).to_contain_text("Where to look")
    assert_accessible(page)
    learner.press("Escape")

    page.context.set_offline(True)
    learner.put(other, first.solution[other])
    expect(learner.words).to_contain_text("the idea at work in another place")
    expect(learner.toasts).to_contain_text("your progress is saved later")
    learner.button("Next").click()
    expect(learner.part("gate")).to_contain_text("The site cannot be reached.")
    page.context.set_offline(False)
    learner.button("Try again").click()
    learner.arrive("drill")
    assert learner.entries == list(second.entries)
    wait_until(lambda: progress() == {"chain": (False, 1)})

    learner.button("Hint").click()
    learner.press("End")
    learner.button("Your move").click()
    learner.key(second.exercise.step.value).click()
    expect(learner.tally).to_have_text("2 solved")
