import pytest

from charts.models import Chart, Shelf, Status
from tests.factories import make_chart, make_shelf
from tests.frontend.desk.desk import SHELVES, text_of


def exported(desk, shelf, choice):
    return desk.post(f"{SHELVES}{shelf.pk}/export/", format=choice)


@pytest.mark.parametrize(
    ("kind", "choice", "name"),
    [
        ("summandum", "shelf", "club.json"),
        ("summandum", "grids", "club.txt"),
        ("kakuro", "shelf", "club.json"),
        ("kakuro", "grids", "club.txt"),
        ("kakuro", "puzzlink", "club-addresses.txt"),
    ],
)
def test_an_export_imports_as_the_same_charts_in_order(desk, kind, choice, name):
    shelf = make_shelf(kind, slug="club")
    charts = [
        make_chart(kind, index=index, shelf=shelf, status=status, position=3 - index)
        for index, status in enumerate(Status)
    ]
    file = exported(desk, shelf, choice)
    assert file["Content-Disposition"] == f'attachment; filename="{name}"'
    desk.act("delete_selected", shelf)
    desk.check(files={name: file.content})
    desk.on_job("accept")
    assert [c.text for c in Chart.objects.all()] == [c.text for c in reversed(charts)]


def test_a_shelf_file_keeps_titles_slugs_and_credits(desk):
    def facts():
        shelf = ["shelf__slug", "shelf__title", "shelf__description"]
        return Chart.objects.values("slug", "author", "source", "solution", *shelf).get()

    shelf = make_shelf(title="加算 “sums”", description="=1+1")
    make_chart(shelf=shelf, author="Zoë \\ Ng", source="https://sums.example/?a=1&b=2")
    before, file = facts(), exported(desk, shelf, "shelf")
    desk.act("delete_selected", shelf)
    assert not Shelf.objects.exists()
    desk.check(files={"any.json": file.content})
    desk.on_job("accept")
    assert facts() == before


def test_a_summandum_has_no_address(desk, chart):
    assert "puzz.link" not in text_of(desk.get(f"{SHELVES}{chart.shelf_id}/export/"))
    assert "valid choice" in text_of(exported(desk, chart.shelf, "puzzlink"))
