from charts.models import Origin
from leaderboard.moderation.models import Act, Report
from tests.factories import make_account, make_chart, make_time
from tests.leaderboard.moderation.acting import TOO_FAST_MS, act_on


def test_the_report_page_changes_nothing_until_it_is_sent(client, chart):
    time = make_time(chart, make_account("<i>Eve</i>"))
    address = f"/charts/{chart.slug}/report/{time.pk}/"
    assert address in client.get(f"/charts/{chart.slug}/leaderboard/").text
    assert "&lt;i&gt;Eve" in client.get(address).text
    assert "Choose the time or the name." in client.post(address).text
    assert not Report.objects.exists()
    assert "A curator will look" in client.post(address, {"about": "name"}, follow=True).text
    assert "already" in client.post(address, {"about": "name"}, follow=True).text
    assert Report.objects.get().name == "<i>Eve</i>"


def test_counting_through_times_does_not_lead_to_a_free_chart(client, chart):
    time = make_time(make_chart(index=1, origin=Origin.FREE))
    assert client.get(f"/charts/{chart.slug}/report/{time.pk}/").status_code == 404


def test_owners_alone_see_why_their_times_are_off_the_boards(client, chart):
    player = make_account()
    make_time(chart, player, TOO_FAST_MS)
    voided = make_time(make_chart(index=1), player)
    act_on(voided, Act.VOID, "Used a solver")
    board = f"/charts/{voided.chart.slug}/leaderboard/"
    assert "Used a solver" not in client.get(board).text
    assert client.get("/account/reviews/").status_code == 302

    client.force_login(player)
    assert "Used a solver" in client.get(board).text
    act_on(voided, Act.BAR, "Again and again")
    page = client.get("/account/reviews/").text
    for reason in ("Under 200 ms a cell.", "Used a solver", "Again and again"):
        assert f"The reason: <bdi>{reason}" in page
