import pytest
from django.test import Client

from charts.models import Origin
from leaderboard.accounts.renaming import rename
from leaderboard.moderation.models import Act, Report
from leaderboard.moderation.queue import waiting_count
from tests.factories import PASSWORD, make_account, make_chart, make_time
from tests.leaderboard.moderation.acting import TOO_FAST_MS, act_on


def send(client, time_id, about="time", **body):
    client.get("/api/v1/me/")  # For a guest's cookie.
    address = f"/api/v1/times/{time_id}/report/"
    return client.post(address, {"about": about, **body}, content_type="application/json")


def test_a_guest_reports_a_time_and_its_name_once_each(client, chart):
    time = make_time(chart)
    same_name = make_time(make_chart(index=1), time.player)
    answers = [
        send(client, time.pk, comment="Too quick"),
        send(client, time.pk, comment="Again"),
        send(client, time.pk, "name"),
        send(client, same_name.pk, "name"),
    ]
    assert [answer.status_code for answer in answers] == [201, 200, 201, 200]
    assert list(Report.objects.order_by("pk").values_list("time", "name", "comment")) == [
        (time.pk, "", "Too quick"),
        (None, time.player.name, ""),
    ]


def test_a_dismissed_report_is_not_reopened_by_its_maker_but_is_by_another_player(client, chart):
    time = make_time(chart)
    send(client, time.pk)
    act_on(time, Act.DISMISS)
    send(client, time.pk)
    assert waiting_count() == 0
    send(Client(), time.pk)
    assert waiting_count() == 1


def test_only_a_row_that_is_on_a_board_can_be_reported(client, chart):
    held = make_time(chart, time_ms=TOO_FAST_MS)
    in_race = make_time(make_chart(index=1, origin=Origin.RACE))
    for time_id in (held.pk, in_race.pk, 10**30):
        assert send(client, time_id).status_code == 404


def test_players_cannot_report_themselves(client, chart):
    time = make_time(chart)
    client.force_login(time.player)
    assert send(client, time.pk).json()["code"] == "own_time"


@pytest.mark.parametrize(
    "body", [{"about": "hat"}, {"comment": "x" * 301}, {"comment": "a\0b"}, {"comment": []}]
)
def test_a_malformed_report_names_its_field(client, chart, body):
    answer = send(client, make_time(chart).pk, **body)
    assert answer.status_code == 400
    assert answer.json()["detail"].startswith(*body)


def test_reports_are_limited_by_player_and_by_address(client, chart, settings):
    year = 365 * 24 * 3600
    settings.RATE_LIMITS = settings.RATE_LIMITS | {
        "report": (1, year),
        "report_by_address": (2, year),
    }
    time = make_time(chart)
    statuses = [send(each, time.pk).status_code for each in (client, client, Client(), Client())]
    assert statuses == [201, 429, 201, 429]


def test_a_guests_reports_join_the_account_without_repeats_or_self_reports(client, chart):
    account = make_account("Ada", PASSWORD)
    shared, new, own = make_time(chart), make_time(chart), make_time(chart, account)
    signed_in = Client()
    signed_in.force_login(account)
    send(signed_in, shared.pk, comment="As Ada")
    for time in (shared, new, own):
        send(client, time.pk, comment="As a guest")
    client.post("/accounts/login/", {"login": "Ada", "password": PASSWORD})
    assert set(Report.objects.values_list("reporter", "time", "comment")) == {
        (account.pk, shared.pk, "As Ada"),
        (account.pk, new.pk, "As a guest"),
    }


def test_a_reported_name_leaves_the_queue_when_it_really_changes(client, chart):
    time = make_time(chart, make_account("Rude Word"))
    send(client, time.pk, "name")
    rename(player=time.player, name="RUDE WORD")
    assert waiting_count() == 1
    rename(player=time.player, name="Polite")
    assert waiting_count() == 0
    rename(player=time.player, name="Rude Word")
    assert send(client, time.pk, "name").status_code == 201
