"""A page says that its chart is being made, and a double click orders one."""

import pytest
from playwright.sync_api import expect

from charts.errands.models import Errand
from charts.errands.tasks import run_errands
from charts.models import Chart
from leaderboard.races import racing
from tests.browser.site.steps import visit
from tests.factories import make_account
from tests.leaderboard.races.making import make_running_race
from tests.machine import wait_until

pytestmark = pytest.mark.usefixtures("no_worker")


def wait_out_a_double_click(page, button):
    before = Chart.objects.count()
    page.get_by_role("button", name=button).dblclick()
    expect(page.locator("#toasts")).to_contain_text("A new chart is being made.")
    # The notice comes by the page's own timer, so it can be ahead of the server.
    assert wait_until(Errand.objects.count) == 1
    with page.expect_navigation():
        run_errands()
    expect(page.locator("#toasts")).to_be_empty()
    assert Chart.objects.count() == before + 1


@pytest.mark.parametrize(
    ("path", "button"),
    [("/free/", "Play a new chart"), ("/races/", "Host a race"), ("/", "Play today’s Summandum")],
)
def test_a_form_shows_its_wait(page, path, button):
    visit(page, path)
    wait_out_a_double_click(page, button)


def test_a_rematch_shows_its_wait(site, new_page):
    race = make_running_race(ada := make_account(), make_account())
    racing.leave(race=race, player=ada)
    page = new_page(ada)
    page.goto(race.get_absolute_url())
    wait_out_a_double_click(page, "Rematch")
    expect(page.locator(".eyebrow")).to_contain_text("Rematch")
