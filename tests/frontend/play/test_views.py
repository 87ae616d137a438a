import pytest

from charts.models import Origin, Status
from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from tests.factories import make_account, make_chart, make_shelf, make_solve

pytestmark = pytest.mark.django_db


def test_two_charts_pages_differ_only_in_their_slugs_so_neither_holds_clues(client):
    def page_of(index):
        chart = make_chart("kakuro", index=index, shelf=make_shelf("kakuro", title="Shelf"))
        page = client.get(chart.get_absolute_url()).text.replace(chart.slug, "")
        chart.status = Status.RETIRED
        chart.save()
        return page

    assert page_of(0) == page_of(1)


def test_no_page_opens_an_attempt_or_makes_a_player(client, chart):
    address = chart.get_absolute_url()
    for path in ("/", address, f"{address}leaderboard/", "/free/"):
        assert client.get(path).status_code == 200
    assert not Attempt.objects.exists()
    assert not Player.objects.exists()


def test_the_next_chart_is_the_games_next_unsolved_one(client, chart):
    second, third = make_chart(index=1, shelf=chart.shelf), make_chart(index=2)
    make_chart("kakuro")
    player = make_account()
    client.force_login(player)

    def after(current):
        return client.get(current.get_absolute_url()).context["next_url"]

    assert after(chart) == second.get_absolute_url()
    make_solve(second, player)
    assert after(chart) == third.get_absolute_url()
    assert after(third) == chart.get_absolute_url()
    make_solve(third, player)
    assert after(chart) is None


def test_a_chart_is_named_by_its_place_and_only_kakuro_by_its_grade(client, chart):
    def subtitle(named):
        return client.get(named.get_absolute_url()).context["subtitle"]

    assert subtitle(make_chart(index=1, shelf=chart.shelf)) == "Chart 2"
    assert subtitle(make_chart("kakuro")) == "Chart 1 · Easy"
    assert subtitle(make_chart("kakuro", index=1, origin=Origin.FREE)) == "Free play · Easy"


def test_a_charts_credit_is_shown_as_text(client):
    page = client.get(make_chart(author="<i>Ann", source="A & B").get_absolute_url()).text
    assert "&lt;i&gt;Ann" in page
    assert "A &amp; B" in page
