from datetime import timedelta

import pytest

from leaderboard.accounts.deleting import delete_account
from leaderboard.activity.counting import recent_days
from leaderboard.activity.tasks import count_days
from tests.curators import make_curator
from tests.factories import make_account, make_chart, make_solve, make_time
from tests.markup import markup

pytestmark = pytest.mark.django_db


def last_totals(count):
    return [(day.players, day.solves, day.claims) for day in recent_days()[-count:]]


def test_each_day_is_counted_until_it_has_settled(time_machine, django_assert_max_num_queries):
    time_machine.move_to("2027-03-02 23:50:00+00:00")
    ada, charts = make_account("Ada"), [make_chart(index=index) for index in range(3)]
    make_time(charts[0], ada)
    count_days()
    make_solve(charts[1], ada), make_solve(charts[1])
    time_machine.shift(timedelta(hours=2))
    make_time(charts[2])
    count_days()
    assert last_totals(3) == [(0, 0, 0), (2, 3, 1), (1, 1, 1)]

    delete_account(player=ada)
    with django_assert_max_num_queries(7):
        count_days()
    assert last_totals(2) == [(2, 3, 1), (1, 1, 1)]


def test_the_desk_plots_them_without_reading_a_solve(client, chart, django_assert_max_num_queries):
    client.force_login(make_curator("Cy"))
    assert "once the worker has counted them" in markup(client.get("/admin/"))
    make_time(chart), make_solve(chart)
    count_days()
    with django_assert_max_num_queries(15) as queries:
        page = markup(client.get("/admin/"))
    assert not any("leaderboard_attempt" in query["sql"] for query in queries)
    assert "<td>2</td><td>2</td><td>1</td>" in page
    assert page.count('height="100.0"') == 3
