import re

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from leaderboard.events.models import Event
from leaderboard.live import consumers
from tests.browser.events.member import Member
from tests.browser.events.stories import TIME, a_classs_week, a_clubs_evening
from tests.browser.narrow import NARROW, check
from tests.browser.site.steps import submit_sign_in, visit
from tests.factories import PASSWORD, make_account, make_solve
from tests.leaderboard.events.making import make_event, stock_pool

pytestmark = pytest.mark.usefixtures("midday")


@pytest.mark.parametrize("story", [a_classs_week, a_clubs_evening])
def test_an_event_from_its_making_to_its_final_table(story, new_page, ada, midday):
    stock_pool(2)
    story(new_page(ada, timezone_id="Europe/Berlin"), new_page, timezone.now(), midday.move_to)
    assert Event.objects.count() == 1


def test_back_a_second_tab_and_a_lost_connection_cost_a_member_nothing(new_page, ada):
    path = make_event(ada).get_absolute_url()
    mia = Member(new_page()).join(path, "Mia")
    mia.open(1).fill(3)
    mia.page.go_back()
    expect(mia.charts.first).to_contain_text("Continue")
    mia.open(1)
    other_tab = Member(mia.page.context.new_page())
    other_tab.page.goto(f"{path}charts/1/")
    expect(other_tab.page.get_by_text("the table shows a reload")).to_be_visible()
    other_tab.page.goto(path)
    expect(other_tab.cell("Mia", 1)).to_have_text("begun")

    mia.page.bring_to_front()
    mia.page.context.set_offline(True)
    mia.fill()
    expect(mia.page.get_by_text("Your finish is kept here")).to_be_visible()
    mia.page.context.set_offline(False)
    expect(mia.cell("Mia", 1)).to_have_text(TIME)
    expect(other_tab.cell("Mia", 1)).to_have_text(TIME)


def test_a_host_whose_sign_in_lapses_loses_the_table_and_is_led_back(new_page, ada, monkeypatch):
    monkeypatch.setattr(consumers, "RECHECK_SECONDS", 0.2)
    host = Member(new_page(ada))
    host.page.goto(make_event(ada, make_account("Ben")).get_absolute_url())
    host.expect_places("Ben")
    Session.objects.all().delete()
    expect(host.page.get_by_role("link", name="Sign in, if you host it")).to_be_visible()
    expect(host.rows).to_have_count(0)


def test_a_finish_after_the_sign_in_has_lapsed_counts_from_its_arrival(new_page, ada, midday):
    account = make_account("Ben", PASSWORD)
    ben = Member(new_page(account))
    ben.page.goto(make_event(ada, account).get_absolute_url())
    ben.open(1)
    Session.objects.all().delete()
    with ben.page.expect_response("**/finish/"):
        ben.fill()
    midday.shift(1800)
    ben.button("Sign in").click()
    submit_sign_in(ben.page, "Ben")
    expect(ben.page.get_by_role("heading", name="Live table")).to_be_visible()
    expect(ben.cell("Ben", 1)).to_have_text(re.compile(r"^\d:\d\d\.\d$"))


def test_the_form_keeps_what_was_typed_and_names_the_fault(new_page, ada):
    page = new_page(ada, timezone_id="America/New_York")
    page.goto("/events/new/")
    expect(page.get_by_label("Time zone")).to_have_value("America/New_York")
    page.get_by_label("Title").fill("Club")
    page.get_by_role("button", name="Add other charts").click()
    first, second = page.locator(".line").all()
    for choice in ("Kakuro", "11×13", "Expert"):
        second.get_by_role("radio", name=choice).check()
    expect(page.get_by_text("4 charts, of 20 at most")).to_be_visible()
    page.get_by_label("Closes").fill("2027-03-14T02:30")
    page.get_by_role("button", name="Make the event").click()
    expect(page.get_by_text("The clocks change that night")).to_be_visible()
    expect(page.get_by_label("Closes")).to_be_focused()
    for line, choices in ((first, "Summandum 6×6 Easy"), (second, "Kakuro 11×13 Expert")):
        for choice in choices.split():
            expect(line.get_by_role("radio", name=choice, exact=True)).to_be_checked()


def test_the_pages_fit_the_narrowest_phone_and_are_accessible(new_page, ada):
    ben = make_account("Benjamin-Maximilian XVII")
    event = make_event(ada, ada, ben)
    make_solve(event.rounds.first().chart, ben)
    host, stranger = new_page(ada, **NARROW), new_page(**NARROW)
    for page in (host, stranger):
        visit(page, event.get_absolute_url())
        check(page)
