from leaderboard.accounts.deleting import delete_account
from summandum_site.accounts.models import Player
from tests.leaderboard.api.calls import refusal
from tests.leaderboard.races.making import stock_pool


def names(room):
    return [seat["name"] for seat in room.state()["seats"]]


def test_a_nickname_is_shown_as_one_and_follows_into_the_rematch(room, ada, guest):
    assert refusal(room.ask(guest, "join", nickname="ADA")) == (409, "nickname_taken")
    room.do(guest, "join", nickname="Mia")
    room.do(ada, f"members/{room.seat(ada)['id']}/rename", nickname="Captain")
    assert [(seat["name"], seat["nicknamed"]) for seat in room.state()["seats"]] == [
        ("Captain", True),
        ("Mia", True),
    ]
    room.run(ada)
    room.solve(guest)
    stock_pool()
    assert [seat["name"] for seat in room.do(guest, "rematch")["seats"]] == ["Mia"]


def test_the_host_renames_and_removes_in_the_lobby_only(room, ada, ben, guest):
    bens, guests = (f"members/{room.do(caller, 'join')['you']}" for caller in (ben, guest))
    assert refusal(room.ask(ben, f"{guests}/remove")) == (403, "not_host")
    room.do(ada, f"{bens}/rename", nickname="Benny")
    room.do(ada, f"{guests}/remove")
    assert names(room) == ["Ada", "Benny"]
    assert room.state(guest)["removed"]
    room.do(guest, "leave")
    assert refusal(room.ask(guest, "join")) == (403, "removed")
    room.run(ada)
    assert refusal(room.ask(guest, "attempt", page=guest.page)) == (403, "not_seated")
    assert refusal(room.ask(ada, f"{bens}/remove")) == (403, "not_host")
    room.solve(ben)
    room.solve(ada)
    assert room.state()["over"]


def test_a_deleted_winners_nickname_goes_too(room, ada, ben):
    room.do(ben, "join", nickname="Benny")
    room.run(ada)
    room.solve(ben)
    delete_account(player=Player.objects.get(name="Ben"))
    assert names(room) == ["Ada", "Deleted player"]
