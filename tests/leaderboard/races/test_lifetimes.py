"""Rooms, while their players' accounts change, and when they expire."""

from django.conf import settings

from charts.models import Chart, Origin
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.models import FastestTime
from leaderboard.races import racing
from leaderboard.races.models import Race, Seat
from leaderboard.races.tasks import remove_expired_races
from summandum_site.accounts.models import Player
from tests.factories import PASSWORD, make_account
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.races.making import stock_pool

DAY = 24 * 60 * 60


def test_a_guest_who_signs_up_mid_race_keeps_the_seat(room, ada, guest):
    room.run(ada, guest)
    room.open(guest)
    before = room.do(guest, "progress", filled=4)
    guest.sign_up("Cleo")
    assert room.state()["revision"] > before["revision"]
    seat = room.seat(guest)
    assert (seat["id"], seat["name"], seat["guest"]) == (before["you"], "Cleo", False)
    room.solve(guest)
    assert room.seat(guest)["place"] == 1


def test_a_guest_who_signs_in_to_a_seated_account_keeps_the_better_seat(room, ada, guest):
    room.run(ada, Caller(make_account("Cleo", PASSWORD)), guest)
    room.solve(guest)
    guest.sign_in("Cleo")
    seats = room.state()["seats"]
    assert [(seat["name"], seat["place"]) for seat in seats] == [("Ada", None), ("Cleo", 1)]


def test_a_guest_who_finished_first_does_not_take_the_accounts_place(room, ada, guest):
    cleo = Caller(make_account("Cleo", PASSWORD))
    room.run(ada, cleo, guest)
    for racer in (guest, ada, cleo):
        room.solve(racer)
    before = room.state()["seats"]
    guest.sign_in("Cleo")
    assert (room.state()["seats"], room.seat(guest)["place"]) == (before, 3)


def test_a_new_name_is_a_change_to_the_room(room):
    before = room.state()["revision"]
    rename(player=Player.objects.get(name="Ada"), name="Adah")
    assert room.state()["revision"] > before


def test_a_race_does_not_wait_for_a_deleted_account(room, ada, ben):
    room.run(ada, ben)
    room.solve(ada)
    delete_account(player=Player.objects.get(name="Ben"))
    state = room.state()
    assert (state["over"], len(state["seats"])) == (True, 1)


def test_a_winner_who_deletes_their_account_loses_the_name_and_keeps_the_place(room, ada, ben):
    room.run(ada, ben)
    room.solve(ada)
    room.solve(ben)
    delete_account(player=Player.objects.get(name="Ada"))
    state = room.state()
    seats = [(seat["name"], seat["deleted"], seat["place"]) for seat in state["seats"]]
    assert seats == [("Deleted player", True, 1), ("Ben", False, 2)]
    assert state["you"] is None
    stock_pool()
    assert room.do(ben, "rematch")["awaited"] == 0


def test_a_room_follows_its_rematch_from_open_to_over(
    room, ada, ben, django_capture_on_commit_callbacks
):
    room.run(ada, ben)
    stock_pool()
    for racer in (ada, ben):
        room.do(racer, "leave")
        code = room.do(racer, "rematch")["code"]
    states = [room.state()]
    for calls in ([(ada, "start")], [(ada, "leave"), (ben, "leave")]):
        with django_capture_on_commit_callbacks(execute=True):
            for racer, action in calls:
                racer.call(f"races/{code}/{action}/", {})
        states.append(room.state())
    assert [state["rematch_stage"] for state in states] == ["open", "begun", "over"]
    assert len({state["revision"] for state in states}) == 3
    assert not room.seat(ben)["timed_out"]


def test_a_racer_who_never_returns_does_not_keep_the_leaderboard_closed(room, ada, ben):
    room.run(ada, ben)
    ada.claim(room.solve(ada))
    for is_over in (False, False, True):
        remove_expired_races()
        assert room.state()["over"] is is_over
        room.wait(600)
    assert (room.seat(ben)["gave_up"], ada.names_on(room.chart)) == (True, ["Ada"])
    assert [seat["timed_out"] for seat in room.state()["seats"]] == [False, True]


def test_only_one_who_opens_the_chart_after_the_race_can_be_held_as_copying(
    room, ada, ben, monkeypatch
):
    monkeypatch.setattr("leaderboard.verdict.FEWEST_CELLS_TO_TELL_A_COPY", 1)
    monkeypatch.setattr("leaderboard.verdict._is_copied", lambda *_: True)
    room.run(ada, ben)
    raced = room.solve(ada)
    room.do(ben, "leave")
    room.wait(60)
    latecomer = Caller(make_account("Cleo"))
    late = latecomer.solve(room.chart, 30_000)
    room.wait(DAY)
    remove_expired_races()
    ada.claim(raced)
    latecomer.claim(late)
    held = FastestTime.objects.values_list("player__name", "held_because")
    assert dict(held) == {"Ada": "", "Cleo": "copied"}


def test_a_long_outage_ends_no_race_that_someone_is_still_in(room, ada, ben, guest):
    room.run(ada, ben, guest)
    room.solve(ada)
    for _ in range(2):
        room.wait(3600)
        remove_expired_races()
        room.do(ben, "progress")
    room.solve(guest)
    assert room.seat(guest)["place"] == 2


def test_the_data_download_has_the_players_own_seats(room, ada, ben):
    room.run(ada, ben)
    room.solve(ben)
    (race,) = export_data(Player.objects.get(name="Ben"))["races"]
    assert (race["code"], race["place"], race["time_ms"]) == (room.code, 1, 10_000)
    assert "Ada" not in str(race)


def test_the_data_download_has_a_seat_that_the_host_removed(room, ada, ben):
    room.do(ada, f"members/{room.do(ben, 'join', nickname='Benny')['you']}/remove")
    (race,) = export_data(Player.objects.get(name="Ben"))["races"]
    assert (race["name"], race["removed"]) == ("Benny", True)


def test_a_room_expires_after_a_day_and_its_claimed_times_stay(room, ada, ben):
    room.run(ada, ben)
    ada.claim(room.solve(ada))
    room.wait(DAY - 60)
    remove_expired_races()
    assert room.state()["code"] == room.code
    room.wait(60)
    assert room.state()["code"] == "not_found"
    remove_expired_races()
    assert not Seat.objects.exists()
    assert ada.names_on(room.chart) == ["Ada"]
    assert remove_expired_races.name in settings.CELERY_BEAT_SCHEDULE


def test_a_room_that_never_started_takes_its_chart_with_it(room):
    room.wait(DAY)
    remove_expired_races()
    assert not Chart.objects.exists()


def test_of_two_rematches_made_at_once_one_stands_and_no_chart_is_left_over(room, ada, ben):
    room.run(ada, ben)
    made = []
    for race in [Race.objects.get(), Race.objects.get()]:
        stock_pool()
        made.append(racing.arrange_rematch(race=race))
    assert made[0] == made[1]
    assert Chart.objects.filter(origin=Origin.RACE).count() == Race.objects.count() == 2
