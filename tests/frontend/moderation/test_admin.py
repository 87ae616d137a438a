import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.moderation.models import Act, Decision
from leaderboard.moderation.reports import About, report
from summandum_site.base import paging
from tests.curators import make_staff
from tests.factories import make_account, make_chart, make_time
from tests.leaderboard.moderation.acting import TOO_FAST_MS, act_on

QUEUE, TIMES = "/admin/moderation/queue/", "/admin/moderation/time/"


def post_act(client, time, act, **changes):
    body = {"act": act, "reason": "Checked", "time": time.pk}
    body |= {"player": time.player_id, "name": time.player.name}
    return client.post(f"{QUEUE}decide/", body | changes, follow=True)


def complain(time, about=About.TIME, comment=""):
    report(reporter=make_account(), time=time, about=about, comment=comment)


def found(desk, **query):
    return desk.get(TIMES, query).context["page"].object_list


def test_the_queue_has_one_case_for_each_target_and_the_oldest_first(desk, chart, monkeypatch):
    reported = make_time(chart)
    complain(reported, comment="<b>Odd</b>")
    held = make_time(chart, time_ms=TOO_FAST_MS)
    complain(reported, About.NAME)
    complain(reported)
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    first, second = (desk.get(QUEUE, {"page": number}) for number in (1, 2))
    cases = [*first.context["page"].object_list, *second.context["page"].object_list]
    assert [(case.time, len(case.comments), case.acts) for case in cases] == [
        (reported, 2, [Act.DISMISS, Act.VOID, Act.BAR]),
        (held, 0, [Act.RELEASE, Act.VOID, Act.BAR]),
        (None, 1, [Act.DISMISS, Act.RENAME, Act.BAR]),
    ]
    assert first.context["count"] == 3
    assert "&lt;b&gt;Odd" in first.text


def test_an_act_is_logged_under_its_curator_and_returns_to_the_page(desk, chart):
    time = make_time(chart)
    answer = post_act(desk, time, "void", next=f"{TIMES}{time.pk}/")
    assert answer.redirect_chain == [(f"{TIMES}{time.pk}/", 302)]
    assert Decision.objects.values_list("curator__name", "act").get() == ("Marit", "void")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"reason": "  "}, "Give a reason."),
        ({"reason": "x" * 301}, "300 characters"),
        ({"time": 10**6}, "That time is gone."),
        ({"player": "x"}, "That account is gone."),
        ({"reason": "", "next": "//elsewhere.invalid/"}, "Give a reason."),
    ],
)
def test_a_faulty_act_changes_nothing_and_says_why(desk, chart, changes, cause):
    time = make_time(chart)
    body = {"act": "void", "reason": "Checked", "time": time.pk, "player": time.player_id}
    answer = desk.post(f"{QUEUE}decide/", body | {"name": time.player.name} | changes)
    assert answer.url == QUEUE
    assert cause in desk.get(QUEUE).text
    assert not Decision.objects.exists()


def test_times_are_found_by_player_chart_and_status(desk, chart):
    other = make_chart(index=1)
    slow = make_time(chart, make_account("Åsa"), 90_000)
    quick = make_time(chart, make_account("Åsa Berg"), 30_000)
    elsewhere = make_time(other, slow.player)
    act_on(elsewhere, Act.VOID)
    assert found(desk) == [elsewhere, quick, slow]
    assert found(desk, player="åSA") == [elsewhere, slow]
    assert found(desk, player="åsa b") == [quick]
    assert found(desk, chart=f"https://site.invalid/charts/{chart.slug}/leaderboard/") == [
        quick,
        slow,
    ]
    assert found(desk, status="voided") == [elsewhere]
    assert found(desk, player="Åsa", chart=chart.slug, status="listed") == [slow]
    assert desk.get(TIMES, {"player": "å"}).context["players"] == [slow.player, quick.player]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"player": "%"}, "No name begins with"),
        ({"chart": "nowhere"}, "No chart has the slug"),
        ({"player": "\0"}, "Null characters"),
        ({"page": "9" * 30}, "No times."),
    ],
)
def test_a_search_that_finds_nothing_says_so(desk, query, words):
    assert words in desk.get(TIMES, query).text


def test_more_rows_take_no_more_queries(client, desk, chart):
    client.force_login(player := make_account())

    def count_queries():
        act_on(make_time(make_chart(index=player.times.count() + 1), player), Act.VOID)
        time = make_time(chart)
        complain(time)
        act_on(make_time(chart), Act.RENAME)
        act_on(make_time(chart), Act.VOID)
        make_time(chart, time_ms=TOO_FAST_MS)
        with CaptureQueriesContext(connection) as queries:
            for address in (QUEUE, TIMES, "/admin/moderation/decision/"):
                assert desk.get(address).status_code == 200
            assert client.get("/account/reviews/").status_code == 200
        return len(queries)

    count_queries()
    assert count_queries() == count_queries()


def test_only_a_moderator_reaches_any_of_it(client, desk, chart):
    time = make_time(chart)
    pages = [QUEUE, TIMES, f"{TIMES}{time.pk}/", f"{TIMES}players/{time.player_id}/"]
    pages.append("/admin/moderation/decision/")
    assert {desk.get(page).status_code for page in pages} == {200}
    for outsider, status in ((None, 302), (make_account(), 302), (make_staff("view_chart"), 403)):
        if outsider:
            client.force_login(outsider)
        assert {client.get(page).status_code for page in pages} == {status}
        post_act(client, time, "void")
    assert not Decision.objects.exists()
