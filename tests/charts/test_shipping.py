from charts.models import Chart, Origin, Shelf
from charts.pool import stock
from charts.shipping import add_shipped_charts


def test_the_shipped_shelves_are_published(db, client):
    add_shipped_charts()
    shelves = client.get("/api/v1/shelves/").json()
    assert [(s["kind"], s["charts"][0]["size"], len(s["charts"])) for s in shelves] == [
        ("summandum", 4, 8),
        ("summandum", 5, 24),
        ("summandum", 6, 64),
        *[("kakuro", size, 24) for size in (7, 9, 11, 15)],
    ]


def test_a_first_run_has_a_chart_for_every_free_play_choice(db):
    add_shipped_charts()
    starters = Chart.objects.filter(origin=Origin.STARTER).values_list("kind", "rows", "grade")
    assert sorted(starters) == sorted(stock.CHOICES)


def test_adding_them_again_undoes_no_curators_work(db):
    add_shipped_charts()
    Chart.objects.filter(shelf__slug="summandum-4").delete()
    Shelf.objects.filter(slug="summandum-4").delete()
    Shelf.objects.filter(slug="summandum-5").update(title="Fives")
    Chart.objects.filter(slug="summandum-6-01").delete()
    before = list(Shelf.objects.values()), Chart.objects.count()
    add_shipped_charts()
    assert (list(Shelf.objects.values()), Chart.objects.count()) == before
