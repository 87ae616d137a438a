"""Tabs that are really hidden and really frozen."""

import pytest

from leaderboard.models import Attempt
from tests.browser.play.chart_page import DEVICES
from tests.browser.play.raw_tab import RawTab, launch_raw_chromium
from tests.factories import backdate
from tests.machine import wait_until

READY = "!!document.querySelector('.chart.is-ready')"
# By the time of its first visit's answer and its last module, a visible page would have posted.
HAS_LOADED = """[/me.visit/, /input.js/].every(
    (part) => performance.getEntriesByType("resource").some(({ name }) => part.test(name)))"""


@pytest.fixture(scope="module")
def raw_browser(tmp_path_factory):
    with launch_raw_chromium(tmp_path_factory.mktemp("profile")) as socket:
        yield socket


@pytest.fixture
def tab(raw_browser, site):
    tab = RawTab(raw_browser)
    tab.send("Storage.clearDataForOrigin", origin=site.url, storageTypes="cookies,local_storage")
    tab.send("Page.enable")
    tab.send("Page.addScriptToEvaluateOnNewDocument", source=DEVICES.read_text())
    yield tab
    tab.send("Target.closeTarget", targetId=tab.target)


@pytest.fixture
def opened(tab, site, summandum_chart):
    tab.send("Page.navigate", url=site.url + summandum_chart.get_absolute_url())
    # A chart opens only in view, and closing the last test's tab may have raised another.
    tab.show()
    tab.wait_for(READY)
    return tab


def text_of(part):
    return f"document.querySelector('[data-part={part}]').textContent"


def solve(tab, chart):
    tab.run(f"enterNumbers({[list(entry) for entry in enumerate(chart.solution)]})")
    return wait_until(Attempt.objects.exclude(finished_at=None).first)


def test_a_frozen_page_keeps_the_time_local(opened, summandum_chart):
    opened.run("document.addEventListener('freeze', () => window.froze = true)")
    opened.send("Page.setWebLifecycleState", state="frozen")
    opened.send("Page.setWebLifecycleState", state="active")
    assert opened.run("window.froze")
    assert "the browser suspended the page" in opened.wait_for("toasts.textContent")
    attempt = solve(opened, summandum_chart)
    assert (attempt.reason, attempt.time_ms) == ("discontinuous", None)


def test_two_minutes_in_a_hidden_tab_run_the_clock_on_and_still_count(opened, summandum_chart):
    opened.hide()
    opened.run("moveClocks([120000, 120000])")
    opened.show()
    opened.wait_for(f"{text_of('clock')}.startsWith('2:')")
    backdate(Attempt.objects.get().pk, opened.run("passTime(0)"))
    attempt = solve(opened, summandum_chart)
    assert attempt.reason is None
    assert attempt.time_ms >= 120_000


def test_the_time_shown_is_the_same_after_switching_tabs(opened, summandum_chart):
    solve(opened, summandum_chart)
    opened.wait_for(f"{text_of('verdict')}.includes('rank')")
    shown = f"[{text_of('clock')}, {text_of('time')}]"
    before = opened.run(shown)
    opened.hide()
    opened.run("moveClocks([60000, 60000])")
    opened.show()
    opened.run("passTime(2000)")
    assert opened.run(shown) == before


def test_a_background_tab_asks_first_if_another_has_since_opened_the_chart(
    raw_browser, tab, site, summandum_chart
):
    address = site.url + summandum_chart.get_absolute_url()
    tab.hide()
    tab.send("Page.navigate", url=address)
    tab.wait_for(HAS_LOADED)
    other = RawTab(raw_browser)
    other.send("Page.navigate", url=address)
    other.wait_for(READY)
    tab.show()
    assert "open in another tab" in tab.wait_for(text_of("gate-text"))
    assert not Attempt.objects.get().flags
    other.send("Target.closeTarget", targetId=other.target)


def test_a_chart_opened_in_the_background_starts_when_it_is_seen(tab, site, summandum_chart):
    tab.hide()
    tab.send("Page.navigate", url=site.url + summandum_chart.get_absolute_url())
    tab.wait_for(HAS_LOADED)
    assert tab.run("document.hidden")
    shown_at = tab.run("performance.now()")
    assert not Attempt.objects.exists()
    tab.show()
    tab.wait_for(READY)
    posts = "performance.getEntriesByType('resource').filter(entry => /attempt.$/.test(entry.name))"
    (posted_at,) = tab.run(f"{posts}.map(entry => entry.startTime)")
    assert posted_at > shown_at
