"""The chart page beside its targets: `python -m tests.benchmarks.browser`.

It drives a phone-sized Chromium, with the CPU slowed four times, against `summandum serve`.
Main-thread work is the thread's CPU time in a trace, from one input to the next.
"""

import json
import random
import tempfile
from bisect import bisect_right
from statistics import median, quantiles
from urllib.parse import urlsplit

import httpx

from game.kinds import write_grid
from tests.chromium import PHONE, launch_chromium
from tests.game.kakuro.samples import published_charts
from tests.services.servers import Site, run_summandum, site_environment

SLOWDOWN = 4
EARLIER_MOVES = 5000
TIMED_INPUTS = 200
OPENINGS = 10

ADD_LARGEST = """
from charts.making import build_chart, only_solution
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
PLAY = """(moves) => {
    const cells = document.querySelectorAll(".viewport .cell");
    const keys = document.querySelectorAll(".key");
    for (const [cell, key] of moves) cells[cell].click(), keys[key].click();
}"""
COUNT_SAVED = """Object.keys(localStorage).filter((key) => key.includes(":moves:"))
    .reduce((count, key) => count + JSON.parse(localStorage[key]).length, 0)"""


def open_phone(browser, site):
    page = browser.new_context(base_url=site.url, **PHONE).new_page()
    page.add_init_script(WATCH)
    return page


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def first_chart(browser, site, kind, slug):
    """Everything up to the first move, with an empty cache."""
    page = open_phone(browser, site)
    requests = []
    page.on("request", lambda request: requests.append(request))
    slow_down(page)
    page.goto(f"/charts/{slug}/", wait_until="networkidle")
    page.locator(".is-ready").wait_for()
    types = ("document", "stylesheet", "script", "font")
    sizes = [each.sizes()["responseBodySize"] for each in requests if each.resource_type in types]
    yield f"A first {kind}, in {len(sizes)} files", sum(sizes) / 1000, 60, "KB"
    yield "  its layout shift", page.evaluate("shift"), 0, ""
    hosts = [urlsplit(request.url).netloc for request in requests]
    yield "  its requests to other hosts", sum(host not in site.url for host in hosts), 0, ""
    page.context.close()


def openings(browser, site, shelf):
    page = open_phone(browser, site)
    slow_down(page)
    page.goto(f"/#{shelf['slug']}", wait_until="networkidle")
    times = []
    for chart in shelf["charts"][:OPENINGS]:
        times.append(page.evaluate(TIME_OPENING, f"/charts/{chart['slug']}/"))
        page.go_back()
        page.locator(".chart").wait_for(state="detached")
        page.wait_for_timeout(500)
    yield f"Atlas to playing, {shelf['title']}: median", median(times), 150, "ms"
    yield "  the first of a visit", times[0], 150, "ms"
    page.context.close()


def work_per_input(browser, page, event_type, inputs):
    categories = ["toplevel", "devtools.timeline"]
    browser.start_tracing(page=page, categories=categories)
    for give_input in inputs:
        give_input()
        page.wait_for_timeout(70)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    dispatches = [
        event
        for event in events
        if event["name"] == "EventDispatch" and event["args"]["data"]["type"] == event_type
    ]
    assert len(dispatches) == len(inputs), "each input must be found in the trace"
    starts = sorted(event["ts"] for event in dispatches)
    thread = dispatches[0]["pid"], dispatches[0]["tid"]
    work = [0.0] * len(starts)
    for task in events:
        if task["name"] == "ThreadControllerImpl::RunTask" and (task["pid"], task["tid"]) == thread:
            index = bisect_right(starts, task["ts"] + task.get("dur", 0)) - 1
            if index >= 0:
                work[index] += task.get("tdur", 0) / 1000
    assert min(work) > 0
    return work


def moves(browser, site):
    rng = random.Random(0)
    page = open_phone(browser, site)
    page.goto("/charts/largest/")
    page.locator(".is-ready").wait_for()
    cells = page.locator(".viewport .cell")
    count = cells.count()
    while page.evaluate(COUNT_SAVED) < EARLIER_MOVES:
        page.evaluate(PLAY, [[rng.randrange(count), rng.randrange(10)] for _ in range(250)])
    cells.nth(count // 2).click()
    keys = [key.bounding_box() for key in page.locator(".key").all()[:9]]
    window = page.locator(".viewport").bounding_box()
    slow_down(page)

    def press(*choices):
        return [lambda: page.keyboard.press(rng.choice(choices))] * TIMED_INPUTS

    def tap(*boxes):
        def somewhere():
            box = rng.choice(boxes)
            x, y = (rng.uniform(0.1, 0.9) * box[side] for side in ("width", "height"))
            page.touchscreen.tap(box["x"] + x, box["y"] + y)

        return [somewhere] * TIMED_INPUTS

    arrows = [f"Arrow{way}" for way in ("Up", "Down", "Left", "Right")]
    for name, event_type, inputs in [
        ("a digit typed", "keydown", press(*"123456789")),
        ("a digit tapped", "pointerdown", tap(*keys)),
        ("an arrow", "keydown", press(*arrows)),
        ("a tap on the board", "pointerdown", tap(window)),
    ]:
        work = work_per_input(browser, page, event_type, inputs)
        label = f"31×46 after 5,000 moves, {name} (median {median(work):.1f}): p95"
        yield label, quantiles(work, n=20)[-1], 8, "ms"


def measure(browser, site):
    shelves = httpx.get(f"{site.url}/api/v1/shelves/").json()
    for kind in ("summandum", "kakuro"):
        own = [shelf for shelf in shelves if shelf["kind"] == kind]
        yield from first_chart(browser, site, kind.title(), own[0]["charts"][0]["slug"])
        yield from openings(browser, site, own[-1])
    yield from moves(browser, site)


def main():
    largest = max((grid for _, grid, _ in published_charts()), key=lambda g: g.rules.cell_count)
    with tempfile.TemporaryDirectory() as folder:
        env = site_environment(folder)
        with Site(env) as site, launch_chromium() as browser:
            run_summandum(env, "shell", "-c", ADD_LARGEST.format(text=write_grid(largest)))
            for label, figure, target, unit in measure(browser, site):
                verdict = "met" if figure <= target else "MISSED"
                print(f"{label:66}{figure:8.4g} {unit:2}  target {target:3} {unit:2}  {verdict}")


if __name__ == "__main__":
    main()
