"""A racer's finish that the server does not take at once."""

from django.contrib.sessions.models import Session
from django.utils import timezone
from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.races.racer import at_the_chart
from tests.browser.site.steps import click, submit_sign_in
from tests.factories import make_account
from tests.leaderboard.races.making import make_running_race


def test_a_racer_whose_link_is_cut_is_told_and_placed_once_it_is_back(new_page, ada):
    racer = at_the_chart(page := new_page(ada), make_running_race(ada, make_account()))
    page.route("**/api/**", lambda route: route.abort())
    racer.fill()
    expect(page.get_by_role("alert")).to_contain_text("Your finish is kept here")
    page.unroute("**/api/**")
    expect(racer.headline).to_contain_text("You won in")


def test_a_racer_whose_sign_in_lapsed_signs_in_and_keeps_the_time(new_page, ada):
    racer = at_the_chart(page := new_page(ada), make_running_race(ada, make_account()))
    Session.objects.all().delete()
    racer.fill()
    expect(page.get_by_role("alert")).to_contain_text("Sign in to keep this time.")
    refused_by = timezone.now()
    click(page, "Sign in")
    submit_sign_in(page, "Ada")
    expect(racer.headline).to_contain_text("You won in")
    attempt = Attempt.objects.get()
    assert attempt.time_ms is not None
    assert attempt.finished_at < refused_by
