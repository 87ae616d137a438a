"""Exporting progress to a file, and importing it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from frontend.games.kakuro.help import EXAMPLE as KAKURO
from leaderboard.models import Attempt
from tests.browser.offline.device import cut_network, import_file
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, follow, visit
from tests.factories import make_account, make_chart
from tests.machine import wait_until

FORMAT_1 = Path(__file__).with_name("progress-1.json").read_text("utf-8")


def storage(page):
    stored = page.evaluate("({...localStorage})")
    return {key: text for key, text in stored.items() if key.startswith("summandum:")}


def test_progress_moves_to_another_device_without_undoing_any_or_earning_a_time(
    page, new_page, site, charts, saves_refused
):
    further, behind, finished = charts
    for chart, but_for in ((further, 2), (behind, 6)):
        ChartPage(page, chart).open().solve(but_for)
    play = ChartPage(page, finished).open()
    cut_network(page, site)
    play.solve()
    page.goto("/")
    click(page, "Settings")
    page.locator("dialog[open]").get_by_role("link", name="Offline and backup").click()
    expect(page.get_by_text("No shelf is saved")).to_be_visible()
    with page.expect_download() as download:
        click(page, "Export progress")
    exported = download.value.path().read_bytes()
    page.close()

    site.start()
    other = new_page(account := make_account())
    for chart in (further, behind):
        ChartPage(other, chart).open().solve(but_for=4)
    visit(other, "/offline/")
    assert not account.saves.exists()
    assert import_file(other, exported).startswith("Imported 2 charts. Kept 1 chart on which")
    saves_refused.stop()
    solves = Attempt.objects.filter(player=account, finished_at__isnull=False)
    wait_until(lambda: other.evaluate("hasNoWaitingFinish()"))
    assert [(solve.chart, solve.time_ms) for solve in solves] == [(finished, None)]
    assert import_file(other, exported).startswith("Imported 0 charts. Kept 3 charts")
    assert len(ChartPage(other, behind).open().filled) == 4
    play = ChartPage(other, further).open()
    # The account's own moves were neither the file's nor the server's, and are still on offer.
    expect(play.part("other-board")).to_contain_text("4 of 8 filled")
    play.button("Keep this one").click()
    play.press("z")
    assert len(play.filled) == 5


def test_a_file_in_format_1_opens_however_it_was_saved_and_keeps_its_time_local(new_page):
    chart = make_chart("kakuro", text=KAKURO.text, slug="cove")
    page = new_page()
    visit(page, "/offline/")
    stored = []
    for text in (FORMAT_1, "\ufeff" + FORMAT_1.replace("\n", "\r\n"), f"\n\n{FORMAT_1}\n\n"):
        page.evaluate("localStorage.clear()")
        assert import_file(page, text) == "Imported 1 chart."
        stored.append(storage(page))
    assert stored[0] == stored[1] == stored[2]
    play = ChartPage(page, chart).open()
    play.press("y")
    assert (play.filled, play.notes(1)) == ({0: 2, 6: 9}, "89")

    # The same page load, so its clock is running.
    play.menu("Settings")
    follow(page, "Offline and backup", to="Offline and backup")
    expect(page.get_by_text("No shelf is saved")).to_be_visible()
    assert import_file(page, FORMAT_1).endswith("Kept 1 chart that you are playing now.")
    page.go_back()
    play.wait().solve()
    play.expect_local("its progress came from a file")


def test_a_bad_file_is_explained_and_nothing_of_it_is_stored(new_page):
    good = json.loads(FORMAT_1)
    (row,) = good["charts"]

    def with_second(**changes):
        return json.dumps(good | {"charts": [row, row | {"slug": "second"} | changes]})

    damaged = [
        {"slug": "cove"},
        {"slug": "../account"},
        {"moves": [[5, [[99, 1, 0]]]]},
        {"moves": None},
        {"clues": ["chess", *row["clues"][1:]]},
        {"clues": [*row["clues"][:5], {"rows": 10**9}]},
        {"progress": row["progress"] | {"attempt": "../../me/visit"}},
        {"progress": row["progress"] | {"name": [1, 2]}},
        {"finish": {"moves": 3}},
    ]
    refusals = {
        "": "The file is empty.",
        "name,time\nAda,3": "not a file made by Export progress",
        '{"attempts": []}': "not a file made by Export progress",
        FORMAT_1[:300]: "cut short or damaged",
        b"\x89PNG\r\n\x1a\n\0\0": "not a file made by Export progress",
        json.dumps(good | {"version": 2}): "A newer version",
        json.dumps(good | {"charts": None}): "its list of charts is missing",
        " " * (10 * 2**20 + 1): "10 MB at most",
        **{with_second(**bad): f"“{field}” of chart 2 of 2" for bad in damaged for field in bad},
    }
    page = new_page()
    visit(page, "/offline/")
    click(page, "Export progress")
    expect(page.get_by_text("no progress to export")).to_be_visible()
    for content, cause in refusals.items():
        said = import_file(page, content)
        assert said.startswith("Nothing was imported.")
        assert cause in said
    assert storage(page) == {}

    # There is room for the first chart's further moves, but not for the second chart.
    import_file(page, json.dumps(good | {"charts": [row | {"moves": []}]}))
    page.evaluate("localStorage.room = 'x'.repeat(200)")
    page.evaluate("fillStorage()")
    page.evaluate("delete localStorage.room")
    before = storage(page)
    assert "has no room" in import_file(page, with_second())
    assert storage(page) == before != {}
