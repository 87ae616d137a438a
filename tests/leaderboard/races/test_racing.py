from uuid import uuid4

import pytest

from leaderboard.models import Attempt, FastestTime
from leaderboard.races.models import Race
from leaderboard.races.tasks import remove_expired_races
from tests.leaderboard.api.calls import refusal
from tests.leaderboard.races.making import stock_pool


def test_clues_go_only_to_the_rooms_players_and_only_after_the_countdown(room, ada, ben, guest):
    assert refusal(room.ask(ada, "attempt", page=ada.page)) == (409, "not_begun")
    room.do(ben, "join")
    room.do(ada, "start")
    room.wait(4.999)
    assert refusal(room.ask(ada, "attempt", page=ada.page)) == (409, "not_begun")
    assert not Attempt.objects.exists()
    room.wait(0.001)
    assert room.do(ada, "attempt", page=ada.page)["text"] == room.chart.text
    assert refusal(room.ask(guest, "attempt", page=guest.page)) == (403, "not_seated")


def test_a_running_race_has_no_hints_and_no_other_way_to_its_chart(room, ada, ben, guest):
    room.run(ada, ben)
    attempt, slug = room.open(ada), room.chart.slug
    for call in ("hint", "notes"):
        assert refusal(ada.call(f"attempts/{attempt}/{call}/")) == (409, "no_hints")
    assert ada.open_chart(room.chart).status_code == 404
    assert ada.call(f"charts/{slug}/offline/").status_code == 404
    assert room.state()["chart"] is None
    room.solve(ben)
    ben.claim(room.open(ben))
    replay = f"replays/{FastestTime.objects.get().pk}/"
    for caller in (ada, ben, guest):
        for page in ("", "print/", "leaderboard/", replay):
            assert caller.get(f"/charts/{slug}/{page}").status_code == 404
        assert caller.submit(f"/charts/{slug}/print/").status_code == 404


def test_rivals_learn_how_many_cells_are_filled(room, ada, ben):
    room.run(ada, ben)
    before = room.state()["revision"]
    assert room.do(ada, "progress", filled=3)["revision"] == before + 1
    assert room.do(ada, "progress", filled=3)["revision"] == before + 1
    assert [seat["filled"] for seat in room.state(ben)["seats"]] == [3, 0]


@pytest.mark.parametrize("filled", [-1, 9, "many", None, 10**30])
def test_an_impossible_count_is_refused(room, ada, filled):
    assert refusal(room.ask(ada, "progress", filled=filled)) == (400, "invalid")


def test_reports_do_not_use_up_the_limit_that_a_finish_needs(room, ada, ben, settings):
    room.run(ada, ben)
    attempt = room.open(ada)
    room.wait(60)
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"write": (1, 60), "race": (1, 60)}
    room.do(ada, "progress", filled=1)
    assert refusal(room.ask(ada, "progress", filled=2)) == (429, "throttled")
    assert ada.finish(attempt, room.chart).status_code == 200


def test_places_go_by_arrival_whatever_the_players_own_clocks_say(room, ada, ben):
    room.run(ada, ben)
    room.solve(ben, seconds=30)
    assert not room.state()["over"]
    room.solve(ada, seconds=5)
    state = room.state()
    results = [(seat["name"], seat["place"], seat["time_ms"]) for seat in state["seats"]]
    assert results == [("Ada", 2, 35_000), ("Ben", 1, 30_000)]
    assert state["over"]
    assert not any(seat["returned"] for seat in state["seats"])


def test_a_wrong_solution_takes_no_place(room, ada, ben):
    room.run(ada, ben)
    room.solve(ada, moves=[])
    assert room.seat(ada)["place"] is None


def test_a_player_who_reloads_is_marked_and_still_placed(room, ada, ben):
    room.run(ada, ben)
    room.open(ben)
    room.open(ben)
    assert not room.seat(ben)["returned"]
    ben.page = str(uuid4())
    room.open(ben)
    assert room.seat(ben)["returned"]
    room.solve(ben)
    assert room.seat(ben)["place"] == 1
    assert room.state(ben)["claimable"] is None


def test_a_player_who_drops_out_is_marked_and_still_placed(room, ada, ben):
    room.run(ada, ben)
    for _ in range(5):
        room.wait(10)
        room.do(ada, "progress")
    assert room.seat(ben)["away"]
    room.solve(ada)
    room.do(ben, "progress", filled=2)
    room.solve(ben)
    seat = room.seat(ben)
    assert (seat["place"], seat["returned"], seat["away"]) == (2, True, False)


def test_an_outage_of_the_server_marks_nobody(room, ada, ben):
    room.run(ada, ben)
    room.wait(300)
    for filled in (1, 2):
        room.do(ada, "progress", filled=filled)
        room.wait(1)
    seats = room.do(ben, "progress")["seats"]
    assert not any(seat["away"] or seat["returned"] for seat in seats)


def test_one_who_gave_up_can_rejoin_until_the_race_is_over(room, ada, ben):
    room.run(ada, ben)
    room.do(ben, "leave")
    room.do(ben, "join")
    assert (room.seat(ben)["gave_up"], room.seat(ben)["returned"]) == (False, True)
    room.do(ben, "leave")
    room.solve(ada)
    assert room.do(ben, "join")["over"]
    room.solve(ben)
    assert (room.seat(ben)["gave_up"], room.seat(ben)["place"]) == (True, None)


def test_after_the_race_its_chart_is_a_free_one_with_the_claimed_times(room, ada, ben, guest):
    room.run(ada, ben)
    attempt = room.solve(ada)
    assert room.state(ada)["claimable"] == attempt
    ada.claim(attempt)
    assert room.state(ada)["claimable"] is None
    assert room.do(ben, "leave")["chart"] == room.chart.slug
    assert guest.names_on(room.chart) == ["Ada"]
    assert guest.open_chart(room.chart).status_code == 201


def test_an_oblong_expert_race_is_made_on_demand_and_so_is_its_rematch(ada, ben):
    choice = {"kind": "kakuro", "size": "7x10", "grade": "expert"}
    first = ada.call("races/", choice).json()
    for racer, action in [(ben, "join"), (ada, "start"), (ada, "leave"), (ben, "leave")]:
        racer.call(f"races/{first['code']}/{action}/", {})
    second = ada.call(f"races/{first['code']}/rematch/", {}).json()
    assert first["code"] != second["code"]
    for room in (first, second):
        assert [room[key] for key in ("columns", "rows", "size", "grade")] == [7, 10, 10, "expert"]


def test_everyone_who_asks_for_a_rematch_meets_in_one_new_room(room, ada, guest):
    room.run(ada, guest)
    assert refusal(room.ask(guest, "rematch")) == (409, "still_racing")
    room.solve(guest)
    stock_pool()
    first = room.do(guest, "rematch")
    second = room.do(ada, "rematch")
    assert first["code"] == second["code"] == room.state()["rematch"] != room.code
    assert [seat["name"] for seat in second["seats"]] == [room.seat(guest)["name"], "Ada"]
    assert (room.state()["awaited"], first["awaited"], second["awaited"]) == (None, 1, 0)
    assert second["host"] == first["you"]
    assert Race.objects.get(code=first["code"]).chart != room.chart


def test_a_watcher_may_join_a_rematch_but_not_call_one(room, ada, ben, guest):
    room.run(ada, ben)
    room.solve(ada)
    assert refusal(room.ask(guest, "rematch")) == (403, "not_seated")
    stock_pool()
    room.do(ada, "rematch")
    assert room.do(guest, "rematch")["you"]


def test_a_claimed_race_time_is_on_its_profile_and_its_board_says_race(room, ada, ben, client):
    def profile():
        shown = ada.read("profile/?name=Ada").json()
        return [time["chart"] for time in shown["latest"]], shown["claimed"], shown["record_count"]

    room.run(ada, ben)
    ada.claim(room.solve(ada))
    assert profile() == ([], 0, 0)
    room.do(ben, "leave")
    room.wait(2 * 24 * 60 * 60)
    remove_expired_races()
    assert profile() == ([room.chart.slug], 1, 0)
    board = client.get(f"/charts/{room.chart.slug}/leaderboard/").text
    assert "Race · Easy" in board
    assert "Free play ·" not in board
