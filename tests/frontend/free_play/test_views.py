from uuid import uuid4

import pytest
from django.test import Client

from charts.models import Chart, Origin
from leaderboard.attempts.opening import open_attempt
from leaderboard.verdict import Flag
from tests.factories import make_account, make_chart, make_solve
from tests.markup import markup

pytestmark = pytest.mark.django_db

CHOICE = {"kind": "kakuro", "kakuro-size": 7, "summandum-size": 4, "kakuro-grade": "easy"}


def test_a_choice_leads_to_a_chart_that_anyone_with_the_link_can_open(client):
    stocked = make_chart("kakuro", origin=Origin.POOL)
    response = client.post("/free/", CHOICE)
    assert response.url == stocked.get_absolute_url()
    assert Client().get(response.url).status_code == 200


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"kakuro-size": 4}, "sizes"),
        ({"kakuro-grade": "cruel"}, "grades"),
        ({"kind": "summandum", "summandum-grade": "expert"}, "grades"),
        ({"kakuro-size": "17x11"}, "sizes"),
        ({"kind": "chess"}, "games"),
    ],
)
def test_a_bad_choice_is_refused_by_its_field(client, change, field):
    response = client.post("/free/", CHOICE | change)
    assert response.status_code == 400
    assert f"Choose one of the {field} below." in response.text
    assert not Chart.objects.exists()


def test_an_oblong_expert_chart_comes_from_its_own_stock_and_is_remembered(client):
    make_chart("kakuro", "expert", index=23, origin=Origin.POOL)
    stocked = make_chart("kakuro", "expert", index=12, origin=Origin.POOL)
    player = make_account()
    client.force_login(player)
    response = client.post("/free/", CHOICE | {"kakuro-size": "11x17", "kakuro-grade": "expert"})
    assert response.url == stocked.get_absolute_url()
    open_attempt(player=player, chart=Chart.objects.get(pk=stocked.pk), page=uuid4())
    page = markup(client.get("/free/"))
    assert 'value="11x17" checked' in page
    assert 'value="expert" checked' in page


def test_new_charts_are_rate_limited(client, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_chart": (1, 3600)}
    make_chart("kakuro", origin=Origin.POOL)
    client.get("/free/")
    assert client.post("/free/", CHOICE).status_code == 302
    assert client.post("/free/", CHOICE).status_code == 429


def test_the_form_remembers_the_last_choice_and_lists_its_chart(client):
    player, chart = make_account(), make_chart("kakuro", 11, index=23, origin=Origin.FREE)
    open_attempt(player=player, chart=chart, page=uuid4())
    client.force_login(player)
    page = markup(client.get("/free/"))
    for answer in ('value="kakuro"', 'name="kakuro-size" value="11"', 'value="hard"'):
        assert f"{answer} checked" in page
    assert chart.get_absolute_url() in page


def test_every_free_chart_is_listed_on_some_page_with_its_local_time(client):
    player = make_account()
    charts = [make_chart(size=5, index=index, origin=Origin.FREE) for index in range(11)]
    for chart in charts:
        make_solve(chart, player, time_ms=83_400, flags=frozenset({Flag.ASSISTED}))
    client.force_login(player)
    first, second = (client.get("/free/", {"page": page}).text for page in (1, 2))
    assert all(chart.get_absolute_url() in first + second for chart in charts)
    assert (first.count("1:23.4"), second.count("1:23.4")) == (10, 1)
