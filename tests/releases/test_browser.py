"""The saves, saved shelves, progress files and service worker of release 0.1.0."""

import json
import mimetypes
from http.cookiejar import DefaultCookiePolicy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect

from charts.shipping import read_shipped
from tests.browser.offline.device import (
    IS_SETTLED,
    RELEASES,
    forget_http_cache,
    import_file,
    restart_app,
    wait_for_worker,
)
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import assert_same_load, mark_load, tile, visit
from tests.chromium import PATIENCE_MS, launch_chromium
from tests.machine import wait_until
from tests.releases.stored import BROWSER, FOLDER, on_sqlite
from tests.services.servers import Site

STORE = """async (stored) => {
    for (const [key, text] of Object.entries(stored.localStorage)) localStorage[key] = text;
    for (const [name, answers] of Object.entries(stored.caches)) {
        const cache = await caches.open(name);
        for (const [path, answer] of Object.entries(answers))
            await cache.put(path, Response.json(answer));
    }
}"""
SOLVED_TIMES = {"summandum-5-01": "0:02", "summandum-5-03": "0:02"}


def shipped(slug):
    """As much of a chart as a ChartPage needs."""
    shelf, _, number = slug.rpartition("-")
    solution = list(read_shipped(shelf, slug.partition("-")[0]))[int(number) - 1].solution
    return SimpleNamespace(
        slug=slug, solution=solution, get_absolute_url=lambda: f"/charts/{slug}/"
    )


class Front(BaseHTTPRequestHandler):
    """One address for both releases. Until the upgrade, it serves what the old one served."""

    def do_GET(self):
        front, path = self.server, self.path.lstrip("/")
        name = f"{path}index.html" if self.path.endswith("/") else path
        if front.is_down:
            self.answer(502, [], b"")
        elif not front.is_upgraded and name in front.served.namelist():
            kind = [("Content-Type", mimetypes.guess_type(name)[0])]
            self.answer(200, kind, front.served.read(name))
        else:
            body = self.rfile.read(int(self.headers["Content-Length"] or 0))
            headers = {**self.headers, "Accept-Encoding": "identity", "Connection": "close"}
            answer = front.site.request(self.command, self.path, headers=headers, content=body)
            self.answer(answer.status_code, answer.headers.multi_items(), answer.content)

    do_POST = do_PUT = do_GET  # noqa: N815

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in headers:
            if name != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(on_sqlite(tmp_path_factory.mktemp("upgraded"))) as site:
        yield site


@pytest.fixture
def front(site):
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), Front) as front,
        ZipFile(FOLDER / "served.zip") as front.served,
        httpx.Client(base_url=site.url, timeout=60) as front.site,
    ):
        # The client must pass on each browser's own cookies, and keep none.
        front.site.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        front.is_upgraded = front.is_down = False
        front.url = f"http://127.0.0.1:{front.server_port}"
        Thread(target=front.serve_forever, daemon=True).start()
        yield front
        front.shutdown()


@pytest.fixture
def page(front):
    with launch_chromium() as browser:
        context = browser.new_context(base_url=front.url)
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def assert_begun_charts_are_whole(page):
    for slug, seen in BROWSER["onScreen"].items():
        play = ChartPage(page, shipped(slug)).open()
        assert json.loads(json.dumps(play.filled)) == seen["filled"]
        for cell, notes in seen.get("notes", {}).items():
            assert play.notes(int(cell)) == notes
        if "redo" in seen:
            cell, number = seen["redo"]
            play.press("y")
            assert play.filled[cell] == number
            play.press("z")


def test_a_browser_with_the_old_worker_moves_on_with_all_that_it_holds(page, front):
    cookies = BROWSER["cookies"].items()
    page.context.add_cookies([{"name": n, "value": v, "url": front.url} for n, v in cookies])
    page.goto("/health/live/")
    page.evaluate(STORE, BROWSER)
    play = ChartPage(page, timed := shipped("kakuro-7-04"))
    page.goto("/")
    mark_load(page)
    wait_until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    (old_release,) = page.evaluate(RELEASES)
    tile(page, timed).click()
    play.wait().solve(but_for=3)

    front.is_upgraded = True
    forget_http_cache(page)
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update())")
    wait_until(lambda: len(page.evaluate(RELEASES)) == 2 and page.evaluate(IS_SETTLED))
    play.solve()
    expect(page.get_by_text("It would take rank")).to_be_visible()
    assert_same_load(page)
    play.press("Escape")
    page.get_by_role("link", name="Atlas").click()
    tile(page, shipped("kakuro-7-03")).click()
    assert len(ChartPage(page, shipped("kakuro-7-03")).wait().filled) == 4

    page = restart_app(page)
    expect(tile(page, shipped("summandum-5-01"))).to_contain_text("0:02")
    states = page.request.get("/api/v1/me/progress/").json()["results"]
    solved = {state["slug"] for state in states if state["time_ms"]}
    assert solved == {*SOLVED_TIMES, timed.slug}
    assert_begun_charts_are_whole(page)

    wait_for_worker(page)
    front.is_down = True
    page.goto("about:blank")
    page = restart_app(page, "/charts/summandum-4-06/")
    play = ChartPage(page, shipped("summandum-4-06")).wait()
    play.button("Hint").click()
    play.panel.wait_for()
    play.press("End")
    play.panel.get_by_role("button", name="Enter").click()
    ((cell, number),) = play.filled.items()
    assert play.chart.solution[cell] == number
    wait_until(lambda: old_release not in page.evaluate(RELEASES))


def test_a_progress_file_is_imported_whole(page, front):
    front.is_upgraded = True
    visit(page, "/offline/")
    assert import_file(page, (FOLDER / "progress.json").read_bytes()) == "Imported 5 charts."
    assert_begun_charts_are_whole(page)
    page.goto("/")
    for slug, time in SOLVED_TIMES.items():
        expect(tile(page, shipped(slug))).to_contain_text(time)
