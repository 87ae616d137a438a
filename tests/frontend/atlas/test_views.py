import json
import re
from datetime import timedelta
from html import unescape
from uuid import uuid4

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from django.utils.html import strip_tags

from charts.models import Chart, Shelf, Status
from charts.shipping import add_shipped_charts
from frontend.atlas import tiles
from frontend.atlas import views as atlas_views
from leaderboard.accounts.renaming import rename
from leaderboard.attempts.opening import open_attempt
from leaderboard.boards.claims import set_status
from leaderboard.models import TimeStatus
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.markup import markup

pytestmark = pytest.mark.django_db


def slugs(response):
    return re.findall(r'<a href="/charts/[^"]+" data-slug="([^"]+)"', response.text)


def overlay(response):
    return json.loads(unescape(re.search(r'data-overlay="([^"]*)"', response.text)[1]))


def queries(client):
    with CaptureQueriesContext(connection) as captured:
        client.get("/")
    return len(captured)


def test_the_atlas_shows_every_shipped_chart_in_order(client):
    add_shipped_charts()
    shelved = Chart.objects.exclude(shelf=None).order_by("shelf__position", "position")
    shown = slugs(client.get("/"))
    assert len(shown) == 216
    assert shown == [chart.slug for chart in shelved]


def test_kakuro_is_grouped_by_grade_and_summandum_shows_none(client):
    add_shipped_charts()
    summandum, kakuro = client.get("/").text.split(' id="kakuro"')
    assert re.findall(r'aria-level="4">(\w+)', kakuro) == ["Easy", "Medium", "Hard"] * 4 + [
        "Expert"
    ]
    assert not re.search("easy|medium|hard", summandum.split('class="shelves"')[1].lower())


def test_a_shelf_of_mixed_grades_and_sizes_keeps_its_order_and_labels_its_tiles(client):
    shelf = make_shelf("kakuro")
    charts = [
        make_chart("kakuro", size, index, shelf=shelf, position=position)
        for position, (size, index) in enumerate([(7, 0), (9, 23), (7, 1)])
    ]
    response = client.get("/")
    assert slugs(response) == [chart.slug for chart in charts]
    labels = re.findall(r"<small>(\d+×\d+)</small> <small>(\w+)", response.text)
    assert labels == [("7×7", "Easy"), ("9×9", "Hard"), ("7×7", "Easy")]


def test_drafts_and_retired_charts_are_left_out(client, chart):
    make_chart(index=1, shelf=chart.shelf, status=Status.DRAFT)
    make_chart(index=2, shelf=chart.shelf, status=Status.RETIRED)
    hidden = make_chart(index=3, shelf=make_shelf(status=Status.DRAFT))
    assert slugs(client.get("/")) == [chart.slug]
    assert client.get(f"/shelves/{hidden.shelf.slug}/").status_code == 404


def test_a_chart_appears_once_its_date_has_come(client):
    due = timezone.now() + timedelta(hours=1)
    chart = make_chart(publish_at=due)
    assert slugs(client.get("/")) == []
    with time_machine.travel(due + timedelta(minutes=1)):
        assert slugs(client.get("/")) == [chart.slug]


def test_an_empty_atlas_offers_free_play(client):
    Shelf.objects.create(slug="bare", title="Bare", kind="kakuro", status=Status.PUBLISHED)
    assert "The shelves are bare" in client.get("/").text


def test_a_record_follows_claims_renames_and_voids_at_once(
    client, chart, django_capture_on_commit_callbacks
):
    def after(change):
        with django_capture_on_commit_callbacks(execute=True):
            change()
        return client.get("/").text

    player = make_account("Ines")
    assert "Ines" not in client.get("/").text
    page = after(lambda: make_time(chart, player, 83_456))
    assert '<bdi>Ines</bdi> <span class="time">1:23.4<' in page
    assert "<bdi>&lt;b&gt;Ada</bdi>" in after(lambda: rename(player=player, name="<b>Ada"))
    assert "Ada" not in after(lambda: set_status(time=player.times.get(), status=TimeStatus.VOIDED))


def test_a_player_gets_their_own_state_and_nobody_elses(client, chart):
    begun, claimed = (make_chart(index=index, shelf=chart.shelf) for index in (1, 2))
    player = make_account()
    unclaimed = make_solve(chart, player, 5_000)
    make_time(claimed, player, 7_000)
    open_attempt(player=player, chart=begun, page=uuid4())
    client.force_login(player)
    response = client.get("/")
    assert overlay(response) == {
        "charts": {
            chart.slug: ["solved", 5_000, True, None, False],
            begun.slug: ["begun", None, False, None, False],
            claimed.slug: ["solved", 7_000, False, None, False],
        },
        "solved": {str(chart.shelf_id): 2},
    }
    assert re.findall('data-attempt="(.*?)"', response.text) == [str(unclaimed.pk)]
    client.force_login(make_account())
    assert overlay(client.get("/")) == {"charts": {}, "solved": {}}


def ways_on(client):
    """The words and address of each button on the first game's card."""
    card = markup(client.get("/")).split('class="lead"')[1].split("daily-card")[0]
    links = re.findall(r'href="(.*?)">(.*?)</a>', card)
    return [(strip_tags(words), url) for url, words in links]


def test_the_atlas_leads_with_the_chart_begun_last_and_the_next_new_one(client, chart):
    second, third, fourth = (make_chart(index=index, shelf=chart.shelf) for index in (1, 2, 3))
    player = make_account()
    client.force_login(player)

    def way(words, number, to):
        return f"{words} {chart.shelf.title}, chart {number}", to.get_absolute_url()

    assert ways_on(client)[1] == ("Play Summandum", chart.get_absolute_url())
    open_attempt(player=player, chart=third, page=uuid4())
    open_attempt(player=player, chart=second, page=uuid4())
    assert ways_on(client) == [way("Continue", 2, second), way("Next chart", 4, fourth)]
    for solved in (second, third, fourth):
        make_solve(solved, player)
    assert ways_on(client) == [way("Next chart", 1, chart)]
    make_solve(chart, player)
    assert ways_on(client) == [("Free playYou have solved every chart on the shelves.", "/free/")]


def test_only_the_game_and_the_shelf_in_use_are_unfolded(client, chart):
    def unfolded():
        page = markup(client.get("/"))
        (game,) = re.findall(r'class="game" id="(\w+)" aria-label="\w+">', page)
        return game, int(re.search(rf'name="{game}" data-shelf="(\d+)" open', page)[1])

    make_chart("kakuro")
    later, player = make_chart("kakuro", index=1, shelf=make_shelf("kakuro")), make_account()
    client.force_login(player)
    assert unfolded() == ("summandum", chart.shelf_id)
    open_attempt(player=player, chart=later, page=uuid4())
    assert unfolded() == ("kakuro", later.shelf_id)


def test_the_number_of_queries_does_not_grow_with_charts_or_solves(client, chart):
    player = make_account()
    client.force_login(player)
    make_time(chart, player)
    make_time(make_chart("kakuro", 9), player)
    with time_machine.travel(timezone.now(), tick=False):
        client.get("/")
        make_chart(index=1)
        cold, warm = queries(client), queries(client)
        add_shipped_charts()
        for other in Chart.objects.filter(shelf__slug="kakuro-7")[:5]:
            make_time(other, player)
        assert (queries(client), queries(client)) == (cold, warm)
    assert warm < cold


def test_shelves_that_do_not_fit_are_links_to_pages_of_their_own(client, monkeypatch):
    monkeypatch.setattr(tiles, "MOST_TILES", 2)
    monkeypatch.setattr(atlas_views, "MOST_TILES", 2)
    long = make_shelf()
    charts = [make_chart(index=index, shelf=long).slug for index in range(3)]
    small = make_chart(index=3)
    response = client.get("/")
    address = f"/shelves/{long.slug}/"
    assert slugs(response) == [small.slug]
    assert address in response.text
    assert slugs(client.get(address)) == charts[:2]
    assert slugs(client.get(address, {"page": 2})) == charts[2:]
