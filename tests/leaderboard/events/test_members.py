import pytest

from leaderboard.accounts.deleting import delete_account
from leaderboard.events import membership
from summandum_site.accounts.models import Player
from tests.factories import PASSWORD, make_account
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller, refusal


def test_a_second_join_changes_nothing_and_a_nickname_may_be_an_accounts_name(coming):
    guest = coming.join("Ada")
    coming.do(guest, "join", nickname="Other")
    assert coming.places() == [(None, "Ada")]


@pytest.mark.parametrize(
    ("nickname", "refused"),
    [
        ("MIA", (409, "nickname_taken")),
        ("Mi\u0430", (409, "nickname_taken")),
        ("M", (400, "invalid")),
        ("Mo\u200b", (400, "invalid")),
    ],
)
def test_a_nickname_is_fit_and_looks_like_no_other(coming, guest, nickname, refused):
    coming.join("Mia")
    assert refusal(coming.ask(guest, "join", nickname=nickname)) == refused


def test_the_door_the_closing_and_the_limit_stop_newcomers(event, ada, guest, monkeypatch):
    mia = event.join("Mia")
    event.do(ada, "door", is_open=False)
    assert refusal(event.ask(guest, "join", nickname="Noah")) == (409, "door_closed")
    event.join("Mia", mia)
    event.join("Ms Ada", ada)
    event.do(ada, "door", is_open=True)
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    assert refusal(event.ask(guest, "join", nickname="Noah")) == (409, "full")
    event.move_to("closes_at")
    assert refusal(event.ask(guest, "join", nickname="Noah")) == (409, "closed")


def test_members_rename_themselves_until_the_opening_and_the_host_at_any_time(coming, ada):
    mia, noah = coming.join("Mai"), coming.join("Noah")
    coming.do(mia, f"{mia.member}/rename", nickname="Mia")
    assert refusal(coming.ask(noah, f"{mia.member}/rename", nickname="Moo")) == (403, "not_host")
    coming.move_to("opens_at")
    assert refusal(coming.ask(mia, f"{mia.member}/rename", nickname="Moo")) == (403, "not_host")
    coming.do(ada, f"{noah.member}/rename", nickname="Noah K")
    assert coming.places() == [(None, "Mia"), (None, "Noah K")]


def test_a_removed_member_is_shut_out_until_let_back_in_with_their_row(event, ada):
    mia = event.join("Mia")
    event.solve(mia)
    state = event.do(ada, f"{mia.member}/remove")
    assert (state["members"], [each["name"] for each in state["removed"]]) == ([], ["Mia"])
    assert refusal(event.read(mia)) == (403, "removed")
    assert refusal(event.try_open(mia, 2)) == (403, "not_member")
    event.do(mia, "leave")
    assert refusal(event.ask(mia, "join", nickname="Moo")) == (403, "removed")
    event.do(ada, f"{mia.member}/readmit")
    assert event.places() == [(1, "Mia")]


def test_a_member_leaves_only_before_their_first_chart(event):
    mia, noah = event.join("Mia"), event.join("Noah")
    event.open(mia)
    event.do(noah, "leave")
    assert refusal(event.ask(mia, "leave")) == (409, "begun")
    assert event.places() == [(None, "Mia")]


def test_a_personal_code_takes_a_guests_play_to_another_browser_and_back(event, ada):
    school, home, noah = event.join("Mia"), Caller(), event.join("Noah")
    event.solve(school)
    begun = event.open(school, 2)
    save = {"id": "a", "start": 0, "actions": [[5, "undo"]], "spent_ms": 5}
    saves = f"charts/{event.charts[1].slug}/saves/"
    assert school.call(saves, save).status_code == 200
    (own,) = event.state(school)["personal_codes"]
    assert own in event.do(ada, "door", is_open=False)["personal_codes"]
    for member in (noah, ada):
        assert refusal(event.ask(member, "resume", personal_code=own["code"])) == (
            409,
            "already_in",
        )
    assert refusal(event.ask(home, "resume", personal_code="wrong")) == (409, "unknown_code")

    assert event.do(home, "resume", personal_code=f" {own['code'].upper()}")["you"] == own["id"]
    assert event.open(home, 2) == begun
    assert home.read(saves).json()["saves"][0]["length"] == 1
    assert refusal(event.read(school)) == (403, "not_member")
    event.do(school, "resume", personal_code=own["code"])
    assert event.state(school)["members"][0]["solved"] == 1


def test_signing_in_keeps_the_row_and_two_rows_become_one(event):
    bea = event.join("Bea", Caller(make_account("Beatrix", PASSWORD)))
    event.solve(bea, 1)
    phone = event.join("Bea on the phone")
    event.solve(phone, 2, seconds=5)
    (code,) = event.state(phone)["personal_codes"]
    phone.sign_in("Beatrix")
    (row,) = event.state(phone)["members"]
    assert (row["name"], row["solved"], row["total_ms"]) == ("Bea", 2, 15_000)
    answer = event.ask(Caller(), "resume", personal_code=code["code"])
    assert refusal(answer) == (409, "unknown_code")


def test_signing_in_does_not_undo_a_removal(event, ada):
    make_account("Ben", PASSWORD)
    ben = event.join("Benny")
    event.do(ada, f"{ben.member}/remove")
    ben.sign_in("Ben")
    assert refusal(event.read(ben)) == (403, "removed")


def test_a_deleted_member_leaves_the_table_and_a_deleted_host_leaves_the_event(event):
    ben, mia = make_account("Ben"), event.join("Mia")
    event.solve(event.join("Benny", Caller(ben)))
    event.solve(mia, seconds=20)
    revision = event.state()["revision"]
    delete_account(player=ben)
    delete_account(player=Player.objects.get(name="Ada"))
    state = event.state(mia)
    assert [(row["place"], row["name"]) for row in state["members"]] == [(1, "Mia")]
    assert state["revision"] > revision


def test_the_export_has_ones_own_events_and_no_other_member(event, ada):
    event.join("Mia")
    event.solve(event.join("Ms Ada", ada))
    data = export_data(Player.objects.get(name="Ada"))
    (joined,), (hosted,) = data["events_joined"], data["events_hosted"]
    assert (joined["nickname"], hosted["title"]) == ("Ms Ada", "Class 7b")
    assert data["attempts"][0]["slug"] == joined["charts"][0]
    assert "Mia" not in str(data)
