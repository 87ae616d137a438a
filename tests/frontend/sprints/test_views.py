import pytest
from django.urls import reverse

from leaderboard.boards import claims
from leaderboard.moderation.models import Report
from tests.curators import make_staff
from tests.factories import make_account
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.sprints.making import make_result, make_sprint
from tests.markup import markup

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def test_the_rest_before_a_chart_holds_no_clue_and_starts_no_clock():
    sprint = make_sprint(times_ms=[9000])
    page = markup(Caller(sprint.player).get(sprint.get_absolute_url()))
    assert "Chart 2 of 5" in page
    assert sprint.current.text.splitlines()[-1] not in page
    assert sprint.player.attempts.count() == 1


def test_a_lapsed_sign_in_leads_back_to_the_sprint(guest):
    url = make_sprint().get_absolute_url()
    assert guest.get(url).url == f"/accounts/login/?next={url}"


def test_records_lead_with_the_sprints_and_a_profile_has_each_best(guest, chart):
    eve = make_account("<i>Eve</i>")
    make_result(eve, 31_000), make_result(eve, 47_000)
    records = markup(guest.get("/records/"))
    assert records.index("&lt;i&gt;Eve") < records.index("Record holders")
    profile = markup(guest.get(reverse("profile", args=[eve.name])))
    assert ("0:31.0" in profile, "0:47.0" in profile) == (True, False)
    assert "can be seen beforehand" in markup(guest.get(f"/charts/{chart.slug}/leaderboard/"))


def test_a_result_is_reported_from_its_board_and_judged_at_the_desk(guest):
    result = make_result()
    report = f"/sprints/results/{result.pk}/report/"
    assert report in guest.get(result.board_url).text
    assert guest.submit(report, about="time").url == result.board_url
    assert Report.objects.get().time == result
    desk = Caller(make_staff("moderate"))
    assert "Sprint" in desk.get("/admin/moderation/queue/").text
    assert "median chart" in desk.get(f"/admin/moderation/time/{result.pk}/").text
    watching = desk.submit(f"/admin/moderation/time/{result.pk}/watch/")
    assert watching.url == f"/sprints/results/{result.pk}/"


def test_the_owner_is_told_of_a_held_result_and_of_a_bar():
    held = make_result(result_ms=1000)
    caller = Caller(held.player)
    for url in (held.player.sprints.get().get_absolute_url(), "/account/reviews/"):
        assert "is held until a curator" in markup(caller.get(url))
    claims.set_barred(player=held.player, barred=True)
    sprint = make_sprint(held.player, [9000] * 5)
    refused = caller.submit(f"{sprint.get_absolute_url()}claim/")
    assert "has barred this account" in caller.get(refused.url).text


def test_a_result_that_awaits_its_claim_is_marked():
    sprint = make_sprint(times_ms=[9000] * 5)
    caller = Caller(sprint.player)
    assert "Not claimed" in caller.get("/sprints/").text
    caller.submit(f"{sprint.get_absolute_url()}claim/")
    assert "Not claimed" not in caller.get("/sprints/").text


def test_an_unknown_discipline_starts_nothing(guest):
    assert guest.submit("/sprints/", kind="chess", **{"chess-size": 8}).status_code == 404
    assert guest.get("/sprints/boards/chess-8/").status_code == 404
