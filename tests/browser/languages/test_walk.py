"""The whole site in a pseudo-language, where any Latin word is one that missed gettext."""

import re
from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from summandum_site.accounts.models import Player
from tests.browser.offline.device import cut_network, restart_app, wait_for_worker
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.every_page import every_page
from tests.browser.site.steps import fill, go, visit, wait_for_modules
from tests.factories import make_chart
from tests.pseudo_language import disguise
from tests.summandum_site.test_permissions import TABLE, world  # noqa: F401

# The site's name, UTC, an offline page's blanks, and what the tests' people have typed.
NAMES = re.compile(r"Summandum$|\bAda\b|UTC|__\w+__|(Player|Shelf) \d+|Class 7b|https?://\S+")
SIGNING_IN = ["login/", "signup/", "password/reset/done/", "confirm-email/x/", "inactive/"]


@pytest.fixture
def reader(new_page, pseudo):
    def open_page(player=None, **options):
        page = new_page(player, reduced_motion="reduce", **options)
        page.context.add_cookies(
            [{"name": "language", "value": pseudo, "domain": "127.0.0.1", "path": "/"}]
        )
        page.context.add_init_script(path=Path(__file__).with_name("latin.js"))
        return page

    return open_page


def untranslated(page):
    """Since the last call."""
    wait_for_modules(page)
    texts = page.evaluate("readStyles(), [[...latin], latin.clear()][0]")
    return {text for text in texts if re.search("[A-Za-z]{2}", NAMES.sub("", text))}


def assert_none(texts):
    assert not texts, "\n".join(sorted(texts))


def press(page, name):
    page.get_by_role("button", name=disguise(name), exact=True).click()


def test_every_page_is_translated(reader, world):  # noqa: F811
    page, found = reader(Player.objects.get(name="Ada")), {}
    visit(page, "/offline/")
    for path in [*every_page(world), reverse("api:docs")]:
        go(page, path)
        found |= dict.fromkeys(untranslated(page), path)
    assert not found, "\n".join(f"{path}: {text}" for text, path in found.items())


def test_signing_in_and_its_refusals_are_translated(reader):
    page = reader()
    visit(page, "/accounts/password/reset/")
    for path in SIGNING_IN:
        go(page, f"/accounts/{path}")
    for path, answers in {
        "signup": {"username": "я", "password1": "123"},
        "login": {"login": "я", "password": "123"},
    }.items():
        go(page, f"/accounts/{path}/")
        fill(page, **answers)
        page.keyboard.press("Enter")
        page.locator("main :is(.errorlist, .error)").first.wait_for()
    assert_none(untranslated(page))


@pytest.mark.parametrize("kind", ["summandum", "kakuro"])
def test_play_is_translated_from_the_first_move_to_the_claim(reader, kind):
    page = reader()
    helped, honest = (make_chart(kind, index=index) for index in range(2))
    play = ChartPage(page, helped).open()
    play.enter(0, 1)
    play.press("ArrowRight", "z", "y")
    found = untranslated(page)
    play.press("h")
    with page.expect_response("**/hint/"):
        page.locator("#confirm-yes").click()
    play.solve()
    expect(play.verdict).not_to_be_empty()
    found |= untranslated(page)

    go(page, honest.get_absolute_url())
    play = ChartPage(page, honest).wait()
    play.let_time_pass(60_000)
    play.solve()
    press(page, "Claim")
    page.locator("[name=password1], [name=password]").first.wait_for(state="attached")
    go(page, "/")
    assert_none(found | untranslated(page))


def test_the_site_is_translated_with_no_network(reader, site):
    page = reader(service_workers="allow")
    chart = make_chart()
    page.goto("/")
    wait_for_worker(page)
    page.locator("[data-save-shelf]").click()
    press(page, "Save")
    press(page, "Close")
    found = untranslated(page)
    cut_network(page, site)
    page = restart_app(page)
    expect(page.locator("[data-part=playable]")).not_to_be_empty()
    for path in ("/records/", "/offline/", chart.get_absolute_url()):
        go(page, path)
        found |= untranslated(page)
    ChartPage(page, chart).wait()
    assert_none(found | untranslated(page))
