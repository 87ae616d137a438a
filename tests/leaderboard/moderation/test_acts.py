import pytest
from django.core.exceptions import ValidationError

from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.moderation.acts import decide
from leaderboard.moderation.models import Act, Decision
from leaderboard.moderation.notices import name_to_replace, why_unlisted
from leaderboard.moderation.queue import waiting_count
from leaderboard.moderation.reports import About, report
from leaderboard.refusals import Barred, Conflict
from tests.curators import make_staff
from tests.factories import PASSWORD, make_account, make_chart, make_time
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.moderation.acting import TOO_FAST_MS, act_on


def board(client, chart):
    rows = client.get(f"/api/v1/charts/{chart.slug}/leaderboard/").json()["results"]
    return [row["name"] for row in rows]


def why(time):
    return why_unlisted(type(time).objects.get(pk=time.pk))


def test_releasing_voiding_and_restoring_reach_a_cached_board_at_once(client, chart):
    make_time(chart, make_account("Slow"))
    time = make_time(chart, make_account("Quick"), TOO_FAST_MS)
    assert (board(client, chart), why(time)) == (["Slow"], "Under 200 ms a cell.")
    act_on(time, Act.RELEASE)
    assert (board(client, chart), why(time)) == (["Quick", "Slow"], "")
    act_on(time, Act.VOID, "Used a solver")
    assert (board(client, chart), why(time)) == (["Slow"], "Used a solver")
    act_on(time, Act.RESTORE, "Showed a video")
    assert board(client, chart) == ["Quick", "Slow"]
    assert list(time.decisions.values_list("act", "reason")) == [
        ("restore", "Showed a video"),
        ("void", "Used a solver"),
        ("release", "Looked into it"),
    ]


@pytest.mark.parametrize(
    ("act", "undoing"), [(Act.VOID, Act.RESTORE), (Act.BAR, Act.UNBAR), (Act.RENAME, None)]
)
def test_an_act_shows_at_once_on_every_page_that_names_the_record_holder(
    client, transactional_db, act, undoing
):
    chart = make_chart()
    time, shelf = make_time(chart, make_account("Rude Word")), f"/shelves/{chart.shelf.slug}/"
    pages = ["/", "/records/", shelf, f"{shelf}leaderboard/", f"/charts/{chart.slug}/leaderboard/"]
    pages.append(f"/api/v1/charts/{chart.slug}/leaderboard/")

    def naming():
        return [page for page in pages if b"Rude Word" in client.get(page).content]

    assert naming() == pages
    act_on(time, act)
    assert naming() == []
    if undoing:
        act_on(time, undoing)
        assert naming() == pages


@pytest.mark.parametrize("act", Act)
def test_no_act_goes_through_without_a_reason(chart, act):
    with pytest.raises(ValidationError, match="Give a reason"):
        act_on(make_time(chart), act, " \n")


@pytest.mark.parametrize("act", [Act.RELEASE, Act.VOID, Act.DISMISS, Act.UNBAR])
def test_an_act_that_another_curator_overtook_is_refused_and_not_logged(client, chart, act):
    time = make_time(chart, time_ms=TOO_FAST_MS)
    act_on(time, Act.VOID)
    with pytest.raises(ValidationError):
        act_on(time, act)
    assert (board(client, chart), Decision.objects.count()) == ([], 1)


def test_an_act_or_a_report_that_a_deletion_overtook_is_refused(chart):
    time = make_time(chart)
    type(time.player).objects.filter(pk=time.player_id).delete()
    with pytest.raises(ValidationError, match="account is gone"):
        decide(curator=make_staff(), act=Act.VOID, player=time.player, time=time, reason="No")
    with pytest.raises(Conflict, match="just changed"):
        report(reporter=make_account(), time=time, about=About.TIME, comment="")


def test_an_act_cannot_reach_the_time_of_another_player_than_it_names(chart):
    time = make_time(chart)
    with pytest.raises(ValidationError):
        decide(curator=make_staff(), act=Act.VOID, player=make_account(), time=time, reason="No")


def test_a_bar_clears_every_board_and_lifting_it_leaves_voided_times_voided(client, chart):
    player, other = make_account("Robot"), make_chart(index=1)
    kept, voided = make_time(chart, player), make_time(other, player)
    act_on(voided, Act.VOID)
    act_on(kept, Act.BAR, "A script")
    assert (board(client, chart), why(kept)) == ([], "A script")
    with pytest.raises(Barred):
        make_time(make_chart(index=2), player)
    act_on(kept, Act.UNBAR)
    assert (board(client, chart), board(client, other)) == (["Robot"], [])


def test_a_barred_players_held_times_leave_the_queue_until_the_bar_is_lifted(chart):
    time = make_time(chart, time_ms=TOO_FAST_MS)
    act_on(time, Act.BAR)
    assert waiting_count() == 0
    act_on(time, Act.UNBAR)
    assert waiting_count() == 1


def test_a_removed_name_leaves_the_board_at_once_and_its_time_stays(client, chart):
    time = make_time(chart, make_account("Rude Word"))
    report(reporter=make_account(), time=time, about=About.NAME, comment="")
    assert board(client, chart) == ["Rude Word"]
    act_on(time, Act.RENAME, "Offensive")
    time.player.refresh_from_db()
    assert board(client, chart) == [time.player.name] != ["Rude Word"]
    assert name_to_replace(time.player).decision.reason == "Offensive"
    assert waiting_count() == 0
    with pytest.raises(ValidationError, match="only stands in"):
        act_on(time, Act.RENAME)


def test_nobody_takes_a_removed_name_in_any_spelling(chart):
    time = make_time(chart, make_account("Rude Word"))
    act_on(time, Act.RENAME)
    with pytest.raises(ValidationError, match="removed that name"):
        rename(player=time.player, name="RUDE word")
    with pytest.raises(ValidationError, match="removed that name"):
        make_account("rude  word")


def test_a_removed_name_signs_its_player_in_until_they_choose_another(client, chart):
    def signs_in(password=PASSWORD):
        client.logout()
        client.post("/accounts/login/", {"login": "rude word", "password": password})
        return client.get("/api/v1/me/").json()["key"] == str(player.key)

    player = make_account("Rude Word", PASSWORD)
    act_on(make_time(chart, player), Act.RENAME)
    assert signs_in()
    assert not signs_in("a wrong guess")
    rename(player=player, name="Player One")
    assert not signs_in()
    assert name_to_replace(player) is None


def test_a_name_that_changed_since_the_curator_saw_it_is_not_removed(db):
    player = make_account("Rude Word")
    as_seen = type(player).objects.get(pk=player.pk)
    rename(player=player, name="Polite")
    with pytest.raises(ValidationError, match="has since become “Polite”"):
        decide(curator=make_staff(), act=Act.RENAME, player=as_seen, time=None, reason="Rude")


def test_the_log_outlives_the_accounts_that_it_names(desk, chart):
    time = make_time(chart, make_account("Gone Away"))
    decision = act_on(time, Act.VOID, "Used a solver")
    delete_account(player=time.player)
    decision.curator.delete()
    page = desk.get("/admin/moderation/decision/").text
    assert "Used a solver" in page
    assert "Gone Away" not in page


def test_a_players_data_has_the_decisions_about_them_but_no_trace_of_reports_against_them(chart):
    time, reporter = make_time(chart), make_account("Witness")
    report(reporter=reporter, time=time, about=About.TIME, comment="Too quick")
    act_on(time, Act.DISMISS, "Witness is mistaken")
    act_on(time, Act.VOID, "Used a solver")
    data = export_data(time.player)
    assert [(d["act"], d["slug"]) for d in data["curators_decisions"]] == [("void", chart.slug)]
    assert "Witness" not in str(data)
    assert [r["comment"] for r in export_data(reporter)["reports_made"]] == ["Too quick"]
