import json

from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.accounts import export
from tests.factories import make_account, make_chart, make_solve
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller


def test_the_download_reads_attempts_only_as_they_are_sent(db, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 2)
    player, charts = make_account(), [make_chart(index=index) for index in range(5)]
    for age, chart in enumerate(charts):
        make_solve(chart, player, 600_000 - age * 60_000)
    parts, sent, reads = iter(Caller(player).get("/account/data/")), b"", []
    while not sent.endswith(b"]}\n"):
        with CaptureQueriesContext(connection) as queries:
            sent += next(parts)
        reads.append(sum('"moves"' in query["sql"] for query in queries))
    assert reads == [0, 1, 0, 1, 0, 1, 0, 0]
    assert [row["slug"] for row in json.loads(sent)["attempts"]] == [c.slug for c in charts]


def test_a_player_with_no_attempts_gets_whole_json(db):
    assert export_data(make_account())["attempts"] == []


def test_a_sixth_download_is_told_when_to_return(ada, stopped_clock):
    answers = [ada.get("/account/data/") for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 5 + [429]
    assert "Try again in 10 minutes." in answers[-1].text
