import pytest
from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, click, visit
from tests.chromium import PHONE
from tests.factories import make_account, make_chart, make_solve, make_time

pytestmark = pytest.mark.usefixtures("midday")

ENTRIES = """(figure) => [...figure.querySelectorAll(".cell")]
    .map((cell) => cell.children.length || !cell.textContent ? null : +cell.textContent)"""
# How far the replay moves in a frame that takes a second, on a clock that otherwise stands.
STEP = """() => new Promise((resolve) => requestAnimationFrame(() => {
    const scrubber = document.querySelector("[type=range]");
    const [from, then] = [scrubber.valueAsNumber, performance.now()];
    performance.now = () => then + 1000;
    requestAnimationFrame(() => resolve(scrubber.valueAsNumber - from));
}))"""


def pace(attempt, gap_ms, first=()):
    """Give a solve one move every so often."""
    entries = [*first, *enumerate(attempt.chart.solution)]
    moves = [[(n + 1) * gap_ms, cell, number] for n, (cell, number) in enumerate(entries)]
    Attempt.objects.filter(pk=attempt.pk).update(moves=moves)


def entries(page):
    return [figure.evaluate(ENTRIES) for figure in page.locator(".playback figure").all()]


def test_a_replay_runs_beside_your_own_under_one_scrubber_at_any_speed(new_page):
    chart, ada = make_chart(), make_account("Ada")
    solution, wrong = chart.solution, (chart.solution[0] + 1) % 4
    pace(make_time(chart, make_account("שלום"), 45_000).attempt, 5000, first=[(0, wrong)])
    pace(make_solve(chart, ada, 80_000), 10_000)
    page = new_page(ada, reduced_motion="reduce", **PHONE)
    visit(page, f"/charts/{chart.slug}/leaderboard/")
    page.get_by_role("link", name="Watch the solve of שלום").click()
    captions = page.locator(".playback figcaption")
    expect(captions).to_contain_text(["0:45.0", "You"])
    assert captions.first.locator("bdi").evaluate("(name) => name.matches(':dir(ltr)')")
    theirs, yours = (board.bounding_box() for board in page.locator(".playback .board").all())
    assert theirs["y"] == yours["y"]
    assert entries(page) == [[None] * 8] * 2
    assert_accessible(page)

    scrubber = page.get_by_role("slider", name="Position")
    scrubber.fill("45000")
    assert entries(page) == [solution, [*solution[:4], *[None] * 4]]
    scrubber.fill("5000")
    assert entries(page) == [[wrong, *[None] * 7], [None] * 8]
    scrubber.press("End")
    assert entries(page) == [solution, solution]
    expect(scrubber).to_have_attribute("aria-valuetext", "1:20 of 1:20")

    page.evaluate("{ const now = performance.now(); performance.now = () => now }")
    page.get_by_role("button", name="Play", exact=True).press("Enter")
    steps = {}
    for speed in ("0.5", "1", "16"):
        page.get_by_label("Speed").select_option(speed)
        steps[speed] = page.evaluate(STEP)
    assert steps["16"] == 16 * steps["1"] == 32 * steps["0.5"] > 0
    click(page, "Pause")
    assert page.evaluate(STEP) == 0
    assert_same_load(page)


def test_a_replay_is_refused_until_the_chart_is_solved_and_then_plays_by_itself(page):
    chart = make_chart("kakuro")
    time = make_time(chart, make_account("Ben"))
    play = ChartPage(page, chart)
    visit(page, f"/charts/{chart.slug}/leaderboard/")
    watch = page.get_by_role("link", name="Watch the solve of Ben")
    expect(watch).to_be_hidden()
    path = f"/charts/{chart.slug}/replays/{time.pk}/"
    assert page.goto(path).status == page.request.get(f"/api/v1{path}").status == 403
    expect(page.get_by_role("heading", name="Solve it first")).to_be_visible()
    expect(page.locator(".board")).to_have_count(0)

    page.get_by_role("link", name="Play this chart").click()
    play.wait().solve()
    expect(play.verdict).to_contain_text("It would take rank 1")
    play.dialog.get_by_role("link", name="Leaderboard").click()
    watch.click()
    expect(page.locator(".playback .board.is-solved")).to_have_count(2)
    assert entries(page) == [chart.solution] * 2
