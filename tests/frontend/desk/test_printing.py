import pytest

from charts.models import Origin, Status
from leaderboard.models import Attempt
from tests.charts.printing.reading import CHOICES, entries, read_pages
from tests.curators import make_staff, sign_in_as_curator
from tests.factories import make_account, make_chart


def test_a_curator_prints_a_draft_with_its_solution_and_does_not_lock_it(client, db):
    curator, chart = sign_in_as_curator(client), make_chart(status=Status.DRAFT)
    for address in (f"chart/{chart.pk}", f"shelf/{chart.shelf_id}"):
        answer = client.post(f"/admin/print/{address}/", CHOICES | {"with_solutions": "on"})
        assert entries(read_pages(answer.content)[1]) == chart.solution
    chart.refresh_from_db()
    assert not chart.is_locked
    assert Attempt.objects.values_list("player", "interrupted").get() == (curator.pk, True)


def test_a_curator_who_has_not_had_the_warning_gets_no_pdf(client, chart):
    sign_in_as_curator(client, agreed=False)
    answer = client.post(f"/admin/print/chart/{chart.pk}/", CHOICES)
    assert answer["Content-Type"].startswith("text/html")
    assert not Attempt.objects.exists()


@pytest.mark.parametrize("origin", [Origin.POOL, Origin.DAILY, Origin.RACE])
def test_the_desk_prints_no_chart_that_is_on_no_shelf(client, db, origin):
    sign_in_as_curator(client)
    chart = make_chart(origin=origin)
    assert client.post(f"/admin/print/chart/{chart.pk}/", CHOICES).status_code == 404


def test_only_curators_print_at_the_desk(client, chart):
    for outsider, status in ((make_account(), 302), (make_staff("moderate"), 403)):
        client.force_login(outsider)
        for address in (f"chart/{chart.pk}", f"shelf/{chart.shelf_id}"):
            assert client.post(f"/admin/print/{address}/", CHOICES).status_code == status
