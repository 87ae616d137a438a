import re
from datetime import timedelta
from io import BytesIO

import pytest
from django.test import Client
from django.urls import reverse
from PIL import Image

from charts.models import Origin, Status
from frontend.public.cards import Card
from frontend.public.listings import LISTINGS
from leaderboard.daily.days import today
from tests.curators import make_curator
from tests.factories import make_account, make_chart, make_shelf, make_time
from tests.frontend.public.heads import head_of
from tests.leaderboard.daily.stock import make_daily
from tests.leaderboard.events.making import make_event
from tests.leaderboard.races.making import make_race
from tests.leaderboard.sprints.making import make_result
from tests.summandum_site.routes import routes

pytestmark = pytest.mark.django_db


def addresses_in(client, address):
    return re.findall(r"<loc>(.*?)</loc>", client.get(address).text)


def sitemap(client):
    return [
        url for part in addresses_in(client, "/sitemap.xml") for url in addresses_in(client, part)
    ]


def card_of(head):
    return Card.from_token(re.search(r"/previews/(.*)\.png", head["og:image"])[1])


def test_every_listing_is_of_a_route():
    assert set(LISTINGS) <= {name for _, name in routes()}


def test_each_page_of_the_sitemap_has_its_own_title_description_and_address(client, chart):
    daily = make_daily()
    listed = [url for url in sitemap(client) if "language=" not in url]
    assert {f"http://testserver/charts/{each.slug}/" for each in (chart, daily)} <= set(listed)
    heads = [head_of(client, url) for url in listed]
    assert [head["canonical"] for head in heads] == listed
    assert not any("robots" in head for head in heads)
    for fact in ("title", "description", "og:image"):
        assert len({head[fact] for head in heads}) == len(listed), fact


def test_the_sitemap_has_nothing_that_is_not_out(client):
    hidden = [
        make_chart(index=1, shelf=make_shelf(status=Status.DRAFT)),
        make_chart(index=2, origin=Origin.FREE),
        make_daily(today() + timedelta(days=1)),
    ]
    assert [url for url in sitemap(client) for chart in hidden if chart.slug in url] == []


def test_addresses_are_the_public_ones_whatever_the_host(client, chart, settings):
    settings.SITE_URL = "http://sums.example"
    assert "Sitemap: http://sums.example/sitemap.xml" in client.get("/robots.txt").text
    assert addresses_in(client, "/sitemap-shelves.xml") == [
        f"http://sums.example/shelves/{chart.shelf.slug}/"
    ]
    head = head_of(client, "/records/?utm_source=x&page=1")
    assert head["canonical"] == "http://sums.example/records/"
    assert head["og:image"].startswith("http://sums.example/previews/")
    client.force_login(host := make_account())
    for room in (make_race(host), make_event(host)):
        path = room.get_absolute_url()
        assert f'value="http://sums.example{path}"' in client.get(path).text
    make_time(daily := make_daily(), host)
    assert f"http://sums.example{daily.get_absolute_url()}" in client.get("/daily/").text


def test_a_later_page_is_its_own_address(client, chart, monkeypatch):
    make_chart(index=1, shelf=chart.shelf)
    monkeypatch.setattr("frontend.atlas.views.MOST_TILES", 1)
    address = f"http://testserver/shelves/{chart.shelf.slug}/?page=2"
    assert head_of(client, f"{address}&from=mail")["canonical"] == address


def test_private_pages_stay_out_of_search_engines(client, chart):
    curator = make_curator("Cy")
    client.force_login(curator)
    private = [
        *("/account/", "/progress/", "/players/Cy/", "/offline/", "/offline/chart/", "/nowhere/"),
        *("/charts/gone/", "/races/gone/", "/events/gone/", "/help/kakuro/?kept"),
        make_race(curator).get_absolute_url(),
        make_event(curator).get_absolute_url(),
        make_chart(index=1, origin=Origin.FREE).get_absolute_url(),
        make_chart(index=2, shelf=make_shelf(status=Status.DRAFT)).get_absolute_url(),
        reverse("replay", args=[chart.slug, make_time(chart).pk]),
    ]
    assert [path for path in private if head_of(client, path).get("robots") != "noindex"] == []


def test_two_charts_of_one_size_differ_in_no_pixel_of_their_grids(client):
    shelf, grids = make_shelf("kakuro"), []
    for index in (0, 1):
        chart = make_chart("kakuro", index=index, shelf=shelf)
        answer = client.get(head_of(client, chart.get_absolute_url())["og:image"])
        picture = Image.open(BytesIO(answer.content))
        assert (answer["Content-Type"], picture.size) == ("image/png", (1200, 630))
        assert not answer.cookies
        grids.append(picture.crop((700, 0, 1200, 630)).tobytes())
    assert grids[0] == grids[1]


def test_a_daily_a_race_and_a_result_each_have_their_picture(client):
    make_daily()
    ada = make_account("Ada")
    assert "Daily, " in card_of(head_of(client, "/daily/summandum/")).line
    assert card_of(head_of(client, make_race(ada).get_absolute_url())).heading.startswith("Race")
    result = card_of(head_of(client, f"/sprints/results/{make_result(ada, 61_000).pk}/"))
    assert (result.heading[:4], "Ada" in result.line) == ("1:01", True)


def test_an_own_charts_preview_promises_no_time(client, chart):
    own = make_chart(index=1, origin=Origin.OWN)
    assert "fastest time" in head_of(client, chart.get_absolute_url())["description"]
    assert head_of(client, own.get_absolute_url())["og:description"].endswith("with hints.")


def test_an_events_preview_tells_nothing_of_it(client):
    host = make_account("Teacher")
    event = make_event(host)
    client.force_login(host)
    for asker in (client, Client()):
        head = head_of(asker, event.get_absolute_url())
        assert card_of(head) == Card("Join an event", "You are invited")
        assert event.title not in head["og:title"] + head["description"]


def test_nobody_puts_their_own_words_in_a_picture(client):
    signature = Card("Fair").url.rpartition(":")[2]
    assert client.get(Card("Foul").url.rpartition(":")[0] + f":{signature}").status_code == 404


@pytest.mark.parametrize("text", ["W" * 80, "カックロの問題" * 12, "수수께끼 🙂\n\u202e", "\u200b"])
def test_any_title_stays_within_its_room(client, text):
    picture = Image.open(BytesIO(client.get(Card(text, text, 30, 2).url).content))
    assert len(picture.crop((690, 0, 712, 630)).getcolors()) == 1


def test_a_curators_title_stays_text(client):
    title = '"><b>&amp; 100%'
    chart = make_chart(shelf=make_shelf(title=title))
    head = head_of(client, chart.get_absolute_url())
    assert all(head[fact].startswith(title) for fact in ("title", "description", "og:title"))


def test_the_address_of_todays_daily_lasts(client, time_machine):
    time_machine.move_to("2027-03-02 23:59:00+00:00")
    first, second = make_daily(), make_daily(today() + timedelta(days=1))
    answer = client.get("/daily/summandum/")
    assert (answer.status_code, answer.url) == (302, first.get_absolute_url())
    time_machine.shift(120)
    assert client.get("/daily/summandum/").url == second.get_absolute_url()
    assert client.get("/daily/kakuro/").url == "/daily/"
    assert client.get("/daily/chess/").status_code == 404
