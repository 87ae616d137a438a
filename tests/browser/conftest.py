from unittest.mock import patch

import pytest
from django.conf import settings
from django.test import Client
from rest_framework.exceptions import Throttled

from charts.errands import asking, standby
from tests.chromium import PATIENCE_MS, launch_chromium
from tests.factories import PASSWORD, make_account
from tests.live_site import LiveSite


@pytest.fixture(scope="package")
def browser():
    with launch_chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def _live_site():
    with LiveSite() as site:
        yield site


@pytest.fixture
def site(_live_site, transactional_db):
    """One server for all these tests, started again if the last of them stopped it."""
    _live_site.start()
    return _live_site


@pytest.fixture
def new_page(browser, site):
    """Opens a page in a new browser profile: a guest's, or signed in as `player`.

    The test fails if a script throws or the content security policy blocks anything.
    """
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(player=None, **options):
        context = browser.new_context(
            **{"base_url": site.url, "service_workers": "block"} | options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note_violation)
        if player:
            client = Client()
            client.force_login(player)
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies(
                [{"name": name, "value": client.cookies[name].value, "url": site.url}]
            )
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def midday(time_machine):
    """The server's clock, far from midnight. It runs, since solves are timed by it."""
    time_machine.move_to("2027-03-02 12:00:00+00:00")
    return time_machine


@pytest.fixture
def ada(site):
    return make_account("Ada", PASSWORD, email="ada@example.org")


@pytest.fixture
def ben(site):
    return make_account("Ben", PASSWORD)


@pytest.fixture
def no_worker(monkeypatch):
    """An errand waits until the test runs it."""
    monkeypatch.setattr(asking, "send_task", lambda task: None)
    monkeypatch.setattr(standby, "step_in", lambda: None)


@pytest.fixture
def saves_refused():
    """Until its `stop()`. A page's own routes would miss the calls that it sends on leaving."""
    refusal = patch("leaderboard.saves.api.grow_save", side_effect=Throttled)
    refusal.start()
    yield refusal
    refusal.stop()
