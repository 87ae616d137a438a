"""The chart page beside its targets: `python -m tests.benchmarks.browser`.

It drives a phone-sized Chromium, with the CPU slowed four times, against `summandum serve`.
Main-thread work is the thread's CPU time in a trace, from an input's first event to the end of the
frame that shows it: script, save, style, layout and paint. The same figure for a bare page, of
one character, is the browser's own cost, and a move's target is for what lies above that.
"""

import json
import random
import sys
import tempfile
from itertools import pairwise
from statistics import median
from urllib.parse import urlsplit

import httpx

from game.kinds import write_grid
from tests.benchmarks.scores import Scores, p95
from tests.chromium import LANGUAGES, PHONE, chromium_path, launch_chromium
from tests.game.kakuro.samples import published_charts
from tests.services.servers import Site, run_summandum, site_environment

SLOWDOWN = 4
EARLIER_MOVES = 5000
TIMED_INPUTS = 120
OPENINGS = 10
CHOOSING_MS = 1000
LARGEST_SHELVES = ("summandum-6", "kakuro-15")

ADD_LARGEST = """
from charts.facts import only_solution
from charts.making import build_chart
from game.kinds import load_grid
grid = load_grid("kakuro", {text!r})
fields = dict(slug="largest", origin="free", status="published")
build_chart(grid, only_solution(grid), None, **fields).save()
"""
WATCH = """
window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => shift += value))
    .observe({ type: "layout-shift", buffered: true });
"""
# From the click to the end of the frame that shows the board.
TIME_OPENING = """(path) => new Promise((resolve) => {
    const link = [...document.querySelectorAll("main a")].findLast((a) => a.pathname === path);
    const start = performance.now();
    const report = () => setTimeout(() => resolve(performance.now() - start));
    document.addEventListener("chartchange", () => requestAnimationFrame(report), { once: true });
    link.click();
})"""
TIME_NEXT_CHART = """() => new Promise((resolve) => {
    const start = performance.now();
    const report = () => setTimeout(() => resolve(performance.now() - start));
    document.addEventListener("chartchange", () => requestAnimationFrame(report), { once: true });
    document.querySelector("[data-part=begin]").click();
})"""
ONE_CHARACTER = """<meta name="viewport" content="width=device-width"><p id="shown">0</p>
<script>onkeydown = onclick = () => shown.firstChild.data ^= 1; onpointerdown = () => {}</script>"""
# The first event of an input, and the one that the page acts on.
KEY, TAP = ("keydown", "keydown"), ("pointerdown", "click")
PLAY = """(moves) => {
    const cells = document.querySelectorAll(".viewport .cell");
    const keys = document.querySelectorAll(".key");
    for (const [cell, key] of moves) cells[cell].click(), keys[key].click();
}"""
COUNT_SAVED = """Object.keys(localStorage).filter((key) => key.includes(":moves:"))
    .reduce((count, key) => count + JSON.parse(localStorage[key]).length, 0)"""


def open_phone(browser, site, language="en"):
    page = browser.new_context(base_url=site.url, locale=language, **PHONE).new_page()
    page.add_init_script(WATCH)
    return page


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def first_chart(browser, site, kind, slug, language):
    """Everything up to the first move, with an empty cache."""
    page = open_phone(browser, site, language)
    requests = []
    page.on("request", lambda request: requests.append(request))
    slow_down(page)
    page.goto(f"/charts/{slug}/", wait_until="networkidle")
    page.locator(".is-ready").wait_for()
    types = ("document", "stylesheet", "script", "font")
    files = [each for each in requests if each.resource_type in types or "/texts/" in each.url]
    sizes = [each.sizes()["responseBodySize"] for each in files]
    yield f"A first {kind} ({language}), in {len(sizes)} files", sum(sizes) / 1000, 60, "KB"
    yield "  its layout shift", page.evaluate("shift"), 0, ""
    hosts = [urlsplit(request.url).netloc for request in requests]
    yield "  its requests to other hosts", sum(host not in site.url for host in hosts), 0, ""
    page.context.close()


def openings(browser, site, shelf):
    page = open_phone(browser, site)
    slow_down(page)
    page.goto(f"/#{shelf['kind']}", wait_until="networkidle")
    page.locator("summary", has_text=shelf["title"]).click()
    times = []
    for chart in shelf["charts"][:OPENINGS]:
        page.wait_for_timeout(CHOOSING_MS)
        times.append(page.evaluate(TIME_OPENING, f"/charts/{chart['slug']}/"))
        page.go_back()
        page.locator(".chart").wait_for(state="detached")
    yield f"Atlas to playing, {shelf['title']}: median", median(times), 150, "ms"
    yield "  the first of a visit", times[0], 200, "ms"
    page.context.close()


def sprint(browser, site, discipline):
    page, times = open_phone(browser, site), []
    slow_down(page)
    page.goto("/sprints/")
    for choice in discipline.split():
        page.get_by_role("radio", name=choice).check()
    page.get_by_role("button", name="Start a sprint").click()
    for number in range(1, 6):
        page.get_by_role("heading", name=f"Chart {number} of 5").wait_for(timeout=90_000)
        page.wait_for_timeout(CHOOSING_MS)
        times.append(page.evaluate(TIME_NEXT_CHART))
        page.evaluate("document.getElementById('give-up').requestSubmit()")
    page.context.close()
    return f"A sprint's next chart, {discipline}: slowest of five", max(times), 200, "ms"


def trace_inputs(browser, page, give_input):
    """The events of the page's main thread, in order."""
    browser.start_tracing(page=page, categories=["toplevel", "devtools.timeline"])
    for _ in range(TIMED_INPUTS):
        give_input()
        page.wait_for_timeout(100)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    first = next(event for event in events if dispatched(event) in KEY + TAP)
    own = (each for each in events if (each["pid"], each["tid"]) == (first["pid"], first["tid"]))
    return sorted((event for event in own if "dur" in event), key=lambda event: event["ts"])


def dispatched(event):
    return event["name"] == "EventDispatch" and event["args"]["data"]["type"]


def work_per_input(events, first_type, acting_type):
    """Milliseconds of CPU time, for each input."""
    tasks = [event for event in events if event["name"] == "ThreadControllerImpl::RunTask"]
    paints = [event["ts"] for event in events if event["name"] == "Paint"]
    starts = [event["ts"] for event in events if dispatched(event) == first_type]
    acts = [event["ts"] for event in events if dispatched(event) == acting_type]
    assert len(starts) == len(acts) == TIMED_INPUTS, "each input must be found in the trace"
    assert len(paints) > TIMED_INPUTS / 2, "frames must be found in the trace"
    work = []
    for (start, following), act in zip(pairwise([*starts, float("inf")]), acts, strict=True):
        # An input that changes nothing brings no frame.
        end = next((paint for paint in paints if act < paint < following), act)
        during = (task for task in tasks if start <= task["ts"] + task["dur"] and task["ts"] <= end)
        work.append(sum(task.get("tdur", 0) for task in during) / 1000)
    assert min(work) > 0
    return work


def browsers_own_work(browser):
    """The 95th percentile on a bare page, for a key and for a tap."""
    own = {}
    page = browser.new_context(**PHONE).new_page()
    page.set_content(ONE_CHARACTER)
    slow_down(page)
    for name, types, give_input in [
        ("key", KEY, lambda: page.keyboard.press("1")),
        ("tap", TAP, lambda: page.touchscreen.tap(100, 25)),
    ]:
        work = work_per_input(trace_inputs(browser, page, give_input), *types)
        print(f"A {name} on a bare page: median {median(work):.1f} ms, p95 {p95(work):.1f} ms")
        own[types] = p95(work)
    page.context.close()
    return own


def moves(browser, site):
    rng = random.Random(0)
    own = browsers_own_work(browser)
    page = open_phone(browser, site)
    page.goto("/charts/largest/")
    page.locator(".is-ready").wait_for()
    cells = page.locator(".viewport .cell")
    count = cells.count()
    while page.evaluate(COUNT_SAVED) < EARLIER_MOVES:
        page.evaluate(PLAY, [[rng.randrange(count), rng.randrange(10)] for _ in range(250)])
    cells.nth(count // 2).dispatch_event("click")
    keys = [key.bounding_box() for key in page.locator(".key").all()[:9]]
    window = page.locator(".viewport").bounding_box()
    slow_down(page)

    def press(*choices):
        return lambda: page.keyboard.press(rng.choice(choices))

    def tap(*boxes):
        def somewhere():
            box = rng.choice(boxes)
            x, y = (rng.uniform(0.1, 0.6) * box[side] for side in ("width", "height"))
            page.touchscreen.tap(box["x"] + x, box["y"] + y)

        return somewhere

    arrows = [f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")]
    for name, types, give_input in [
        ("a digit typed", KEY, press(*"123456789")),
        ("a digit tapped", TAP, tap(*keys)),
        ("an arrow", KEY, press(*arrows)),
        ("a tap on the board", TAP, tap(window)),
    ]:
        work = work_per_input(trace_inputs(browser, page, give_input), *types)
        label = f"31×46 after 5,000 moves, {name} (median {median(work):.1f}): p95 above bare"
        yield label, p95(work) - own[types], 8, "ms"
    page.context.close()


def measure(browser, site):
    shelves = httpx.get(f"{site.url}/api/v1/shelves/").json()
    for kind in ("summandum", "kakuro"):
        own = [shelf for shelf in shelves if shelf["kind"] == kind]
        for language in LANGUAGES:
            yield from first_chart(
                browser, site, kind.title(), own[0]["charts"][0]["slug"], language
            )
        largest = next(shelf for shelf in own if shelf["slug"] in LARGEST_SHELVES)
        yield from openings(browser, site, largest)
    for discipline in "Summandum 6×6", "Kakuro 11×11":
        yield sprint(browser, site, discipline)
    yield from moves(browser, site)


def main():
    largest = max((grid for _, grid, _ in published_charts()), key=lambda g: g.rules.cell_count)
    scores = Scores()
    with tempfile.TemporaryDirectory() as folder:
        env = site_environment(folder)
        with Site(env) as site, launch_chromium(chromium_path()) as browser:
            run_summandum(env, "shell", "-c", ADD_LARGEST.format(text=write_grid(largest)))
            for figures in measure(browser, site):
                scores.at_most(*figures)
    return int(scores.missed)


if __name__ == "__main__":
    sys.exit(main())
