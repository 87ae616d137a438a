"""A first solve and its claim, by real clicks and keys, on the minified files."""

import json

import pytest

from leaderboard.models import FastestTime
from tests.collected import serving_collected
from tests.factories import PASSWORD, make_chart
from tests.live_site import LiveSite
from tests.machine import wait_until
from tests.other_browsers.drivers import Firefox, WebKit, launch

CENTRE = """((element) => {
    element?.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element?.getBoundingClientRect() ?? {};
    const centre = [Math.round(x + width / 2), Math.round(y + height / 2)];
    const isStill = !document.getAnimations().some(({ playState }) => playState === "running");
    return width && isStill && element.contains(document.elementFromPoint(...centre)) && centre;
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving_collected(tmp_path_factory.mktemp("static")), LiveSite() as site:
        yield site


@pytest.fixture(params=[Firefox, WebKit])
def browser(request, site, transactional_db, tmp_path):
    with launch(request.param, tmp_path) as browser:
        yield browser


def find(selector, index=0):
    return f"document.querySelectorAll({json.dumps(selector)})[{index}]"


def click(browser, selector, index=0):
    x, y = wait_until(lambda: browser.evaluate(f"{CENTRE}({find(selector, index)})"))
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    actions = [{"type": "pointerMove", "x": x, "y": y}, *presses]
    browser.perform({"type": "pointer", "id": "mouse", "actions": actions})


def type_text(browser, text):
    actions = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    browser.perform({"type": "key", "id": "keyboard", "actions": actions})


@pytest.mark.parametrize("kind", ["summandum", "kakuro"])
def test_a_guest_solves_a_chart_and_claims_the_time(browser, site, kind):
    chart = make_chart(kind)
    browser.goto(f"{site.url}/")
    click(browser, f".tiles a[data-slug='{chart.slug}']")
    wait_until(lambda: browser.evaluate(f"!!{find('.chart.is-ready')}"))
    assert browser.evaluate(f"{find('#outdated')}.hidden")
    colour = browser.evaluate(f"getComputedStyle({find('.viewport .cell', 1)}).backgroundColor")
    assert colour.startswith("rgb("), "a cell is drawn, and not transparent"

    for cell, number in enumerate(chart.solution):
        click(browser, ".viewport .cell", cell)
        type_text(browser, str(number))

    click(browser, "dialog[open] [data-part=claim]")
    for field, text in [("#signup-name", "ada"), ("#signup-password", PASSWORD)]:
        click(browser, field)
        type_text(browser, text)
    click(browser, "dialog[open] form:not([hidden]) .primary")
    time = wait_until(FastestTime.objects.first)
    assert (time.player.name, time.chart) == ("ada", chart)
