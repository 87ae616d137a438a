import re

import pytest

from charts.models import Status
from leaderboard.verdict import Flag
from tests.factories import make_account, make_solve, make_time
from tests.markup import markup


def board(client, chart, **query):
    return markup(client.get(f"/charts/{chart.slug}/leaderboard/", query))


def names(page):
    return re.findall(r'<td class="name">.*?<bdi>(.*?)</bdi>', page)


@pytest.fixture
def player(client, db):
    player = make_account("Marit")
    client.force_login(player)
    return player


def test_a_board_is_paged_and_leads_the_viewer_to_their_own_place(client, chart, player):
    for number in range(20):
        make_time(chart, make_account(f"Sailor {number}"), 10_000 + number)
    make_time(chart, player, 99_000)
    first, second = board(client, chart), board(client, chart, page=2)
    assert names(first) == [f"Sailor {number}" for number in range(20)]
    assert "rank <b>21</b>" in first
    assert 'href="?page=2">Show my rank' in first
    assert names(second) == ["Marit"]
    assert 'class="own"' in second


def test_only_its_owner_hears_of_a_held_time(client, chart, player):
    make_time(chart, player, 900)
    assert "is held" in board(client, chart)
    assert names(board(client, chart)) == []
    client.logout()
    assert "Marit" not in board(client, chart)
    assert "is held" not in board(client, chart)


def test_an_accepted_time_is_offered_with_the_rank_it_would_take(client, chart, player):
    make_time(chart, time_ms=10_000)
    attempt = make_solve(chart, player, 20_000)
    assert "would take rank <b>2</b>" in board(client, chart)
    assert f'data-attempt="{attempt.pk}"' in board(client, chart)


def test_a_local_time_is_explained_and_not_offered(client, chart, player):
    make_solve(chart, player, flags=frozenset({Flag.INTERRUPTED}))
    assert "your time is not ranked" in board(client, chart)
    assert "data-attempt" not in board(client, chart)


def test_a_retired_chart_keeps_its_board_but_is_not_offered(client, chart):
    make_time(chart, make_account("Ines"))
    assert "Play this chart" in board(client, chart)
    chart.status = Status.RETIRED
    chart.save()
    assert names(board(client, chart)) == ["Ines"]
    assert "Play this chart" not in board(client, chart)


def test_a_board_leads_back_to_its_shelf(client, chart):
    assert f'href="/shelves/{chart.shelf.slug}/#leaderboards"' in board(client, chart)
