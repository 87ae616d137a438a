"""What a player finished outlasts cleared storage, another device and a dead link."""

import json

import pytest
from playwright.sync_api import Route, expect

from charts.models import Origin
from leaderboard.models import Attempt
from leaderboard.verdict import Flag
from tests.browser.offline.device import import_file
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, follow, sign_in, tile, visit
from tests.factories import PASSWORD, backdate, make_account, make_chart, make_solve, make_time
from tests.machine import wait_until


def clear_storage(page, site):
    """As the browser's own settings do, which leaves the cookies."""
    order = {"origin": site.url, "storageTypes": "local_storage,cache_storage,indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", order)


def solve_locally(play):
    """The time as it is shown."""
    play.open().reload().solve()
    play.expect_local("the page was reloaded")
    return play.part("time").text_content()


def test_cleared_storage_loses_no_time_and_an_open_chart_is_saved_again(
    page, site, summandum_chart, kakuro_chart
):
    time = solve_locally(solved := ChartPage(page, summandum_chart))
    play = ChartPage(page, kakuro_chart).open()
    play.enter(0, 2)
    saved = play.storage
    clear_storage(page, site)
    wait_until(lambda: play.storage == saved)
    # A page is not told of its own clearing.
    page.evaluate("localStorage.clear()")
    play.enter(1, 9)
    expect(play.trouble).to_be_hidden()
    expect(play.mode).to_have_text("First solve")
    assert play.reload().filled == {0: 2, 1: 9}
    page.goto("/")
    expect(tile(page, summandum_chart)).to_contain_text(time)
    expect(solved.open().mode).to_have_text(f"First: {time}")


def test_a_waiting_finish_is_stored_again_after_storage_is_cleared(kakuro, site):
    kakuro.page.route("**/finish/", lambda route: route.abort())
    kakuro.solve()
    expect(kakuro.mode).to_have_text("Not sent yet")
    clear_storage(kakuro.page, site)
    wait_until(lambda: not kakuro.page.evaluate("hasNoWaitingFinish()"))
    kakuro.page.unroute("**/finish/")
    kakuro.expect_accepted()


def test_a_local_time_that_only_the_browser_had_reaches_the_server(summandum):
    solve_locally(summandum)
    time_ms = summandum.attempt.local_time_ms
    # As version 1 left them.
    Attempt.objects.update(local_time_ms=None)
    summandum.page.evaluate(
        "for (const key in localStorage) if (key.startsWith('reported:')) delete localStorage[key]"
    )
    summandum.page.goto("/")
    assert wait_until(lambda: summandum.attempt.local_time_ms) == time_ms


def test_a_progress_file_tells_the_server_of_its_solves_and_free_charts(page, new_page):
    shelved, free = make_chart(), make_chart(index=1, origin=Origin.FREE)
    play = ChartPage(page, shelved).open()
    play.solve()
    play.expect_accepted()
    time = play.part("time").text_content()
    ChartPage(page, free).open().enter(0, 1)
    visit(page, "/offline/")
    with page.expect_download() as download:
        click(page, "Export progress")

    clean = new_page(account := make_account())
    visit(clean, "/offline/")
    assert import_file(clean, download.value.path().read_bytes()) == "Imported 2 charts."
    elsewhere = new_page(account)
    elsewhere.goto("/")
    expect(elsewhere.get_by_text("You have solved 1 of its 1 chart.")).to_be_visible()
    expect(tile(elsewhere, shelved)).to_contain_text(time)
    expect(elsewhere.locator(".unclaimed")).to_have_count(0)
    follow(elsewhere, "Free play", to="Free play")
    row = elsewhere.get_by_role("row").filter(has=elsewhere.locator(f"[href*='{free.slug}']"))
    expect(row).to_contain_text("Begun")


@pytest.mark.parametrize("way", ["signing in", "a file"])
def test_the_same_save_wins_whichever_way_the_other_comes(page, kakuro_chart, way):
    account = make_account("Noor", PASSWORD)
    ChartPage(page, kakuro_chart).open()
    stored = page.evaluate("({...localStorage})")
    (clues,) = (text for key, text in stored.items() if key.endswith(":clues"))
    (head,) = (text for key, text in stored.items() if key.endswith(":progress"))
    guest = page.locator("#screen").get_attribute("data-player-key")
    two_entries = [[1, [[0, 2, 0]]], [2, [[1, 9, 0]]]]
    # Each is a time if solved, and the moves: the player's own, the other, and whether that wins.
    contests = {
        "later-copy": ((None, two_entries), (None, [*two_entries, [3, "undo"]]), True),
        "earlier-copy": ((None, [*two_entries, [3, "undo"]]), (None, two_entries), False),
        "solve": ((None, two_entries), (7, []), True),
        "second-solve": ((9, []), (7, []), False),
        "begun": ((9, []), (None, two_entries), False),
    }

    def progress(time_ms):
        return json.loads(head) | {"solved": bool(time_ms), "timeMs": time_ms}

    def store(player, side):
        for slug, saves in contests.items():
            time_ms, moves = saves[side]
            parts = {"progress": json.dumps(progress(time_ms)), "clues": clues}
            parts |= {"moves:0": json.dumps(moves)} if moves else {}
            keyed = {f"summandum:{player}:{slug}:{part}": text for part, text in parts.items()}
            page.evaluate("(parts) => { Object.assign(localStorage, parts) }", keyed)

    store(account.key, 0)
    if way == "signing in":
        store(guest, 1)
    sign_in(page, account)
    if way == "a file":
        charts = [
            {"slug": slug, "clues": json.loads(clues), "progress": progress(ms), "moves": moves}
            for slug, (_, (ms, moves), _) in contests.items()
        ]
        visit(page, "/offline/")
        file = {"format": "summandum-progress", "version": 1, "charts": charts}
        import_file(page, json.dumps(file))
    stored = page.evaluate("({...localStorage})")
    for slug, (own, other, other_wins) in contests.items():
        prefix = f"summandum:{account.key}:{slug}:"
        time_ms = json.loads(stored[f"{prefix}progress"])["timeMs"]
        kept = time_ms, json.loads(stored.get(f"{prefix}moves:0", "[]"))
        assert kept == (other if other_wins else own), slug


def test_a_guests_solve_never_takes_the_place_of_the_accounts(summandum):
    account = make_account("Noor", PASSWORD)
    summandum.solve()
    summandum.expect_accepted()
    make_solve(summandum.chart, account, time_ms=83_400, flags=frozenset({Flag.INTERRUPTED}))
    sign_in(summandum.page, account)
    expect(tile(summandum.page, summandum.chart)).to_contain_text("1:23.4")
    expect(summandum.open().mode).to_have_text("First: 1:23.4")


@pytest.mark.parametrize("link", ["refuses", "hangs"])
def test_a_finish_shows_as_unsent_and_leaves_the_moment_that_anything_gets_through(kakuro, link):
    page = kakuro.page
    # No timer of the queue's own can then be what sends it.
    page.evaluate("""() => {
        const wait = setTimeout;
        const isRetry = (action) => action.name === "retry";
        window.setTimeout = (action, ms) => wait(action, isRetry(action) ? 1e9 : ms);
        AbortSignal.timeout = () => undefined;
    }""")
    held = []
    fates = [held.append if link == "hangs" else Route.abort]
    page.route("**/finish/", lambda route: fates[-1](route))
    kakuro.solve()
    expect(kakuro.mode).to_have_text("Not sent yet")
    expect(kakuro.trouble).to_contain_text("Your finish is kept here")
    expect(kakuro.verdict).to_contain_text("Your finish is kept here")
    backdate(kakuro.attempt.pk, 60_000)
    assert not kakuro.attempt.is_solved
    fates.append(Route.continue_)
    page.evaluate("""async () => {
        const site = document.querySelector("script[type=module]").src;
        const { follow } = await import(site.replace("site.js", "socket.js"));
        const { slug } = document.querySelector(".chart").dataset;
        follow(`charts/${slug}/leaderboard/`, () => {}, new AbortController().signal);
    }""")
    kakuro.expect_accepted()
    expect(kakuro.trouble).to_be_hidden()
    for route in held:
        route.abort()
    page.goto("/")
    expect(tile(page, kakuro.chart)).to_contain_text("server’s time")


def test_a_late_finishs_replay_says_that_the_time_is_the_servers(new_page, kakuro_chart):
    time = make_time(kakuro_chart)
    Attempt.objects.update(late=True)
    page = new_page(time.player)
    page.goto(f"{kakuro_chart.get_absolute_url()}replays/{time.pk}/")
    expect(page.get_by_text("so the time is the server’s")).to_be_visible()
    expect(page.get_by_text("1:00.0 by the server’s clock").first).to_be_visible()
