from collections import Counter

from charts.models import Chart, Origin, Shelf, Shipment
from charts.pool import stock
from charts.shipping import add_shipped_charts
from tests.factories import make_shelf


def test_the_shipped_shelves_are_published(db, client):
    add_shipped_charts()
    shelves = client.get("/api/v1/shelves/").json()
    assert [(s["kind"], s["charts"][0]["size"], len(s["charts"])) for s in shelves] == [
        ("summandum", 4, 8),
        ("summandum", 5, 24),
        ("summandum", 6, 64),
        *[("kakuro", size, 24) for size in (7, 9, 11, 15)],
        ("kakuro", 10, 24),
    ]


def test_a_first_run_has_a_chart_for_every_free_play_choice(db):
    add_shipped_charts()
    starters = Chart.objects.filter(origin=Origin.STARTER)
    assert Counter((c.kind, c.shape, c.grade) for c in starters) == Counter(stock.CHOICES)


def test_an_older_site_gets_a_new_shelf_once_though_a_curator_has_used_its_slug(db):
    Shipment.objects.bulk_create(Shipment(name=f"kakuro-{size}") for size in (7, 9, 11, 15))
    own = make_shelf("kakuro", slug="kakuro-expert", position=40)
    for _ in range(2):
        add_shipped_charts()
    shelves = Shelf.objects.published().filter(kind="kakuro")
    assert [(s.title, s.charts.count()) for s in shelves] == [(own.title, 0), ("Expert Kakuro", 24)]


def test_adding_them_again_undoes_no_curators_work(db):
    add_shipped_charts()
    Chart.objects.filter(shelf__slug="summandum-4").delete()
    Shelf.objects.filter(slug="summandum-4").delete()
    Shelf.objects.filter(slug="summandum-5").update(title="Fives")
    Chart.objects.filter(slug="summandum-6-01").delete()
    before = list(Shelf.objects.values()), Chart.objects.count()
    add_shipped_charts()
    assert (list(Shelf.objects.values()), Chart.objects.count()) == before
