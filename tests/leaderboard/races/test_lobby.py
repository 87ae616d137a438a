import pytest
from django.utils.translation import override

from charts.models import Chart, Origin, Status
from leaderboard.races import aliases, racing
from leaderboard.races.models import Race
from summandum_site.accounts.models import Player
from tests.factories import make_account, make_chart
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.races.making import stock_pool


def fill_with_guests(room, count):
    race = Race.objects.get(code=room.code)
    for _ in range(count):
        racing.join(race=race, player=Player.objects.create())


def keep_reporting(room, caller, seconds):
    for _ in range(seconds // 10):
        room.wait(10)
        room.do(caller, "progress")


def test_the_maker_of_a_room_is_its_host_and_joining_twice_takes_one_seat(room, ada, guest):
    room.do(guest, "join")
    state = room.do(guest, "join")
    assert [seat["guest"] for seat in state["seats"]] == [False, True]
    assert state["host"] == room.seat(ada)["id"] != state["you"]


def test_a_race_never_gets_a_chart_that_ships_with_the_source(ada):
    starter = make_chart(origin=Origin.STARTER, status=Status.DRAFT)
    ada.call("races/", {"kind": "summandum", "size": 4, "grade": starter.grade})
    assert Race.objects.get().chart != starter


def test_a_size_that_the_pool_lacks_is_refused_by_name(ada):
    answer = ada.call("races/", {"kind": "kakuro", "size": 5, "grade": "easy"})
    assert refusal(answer) == (400, "invalid")
    assert answer.json()["detail"].startswith("size: Choose one of these: 6")
    assert not Chart.objects.exists()


def test_rooms_count_against_the_limit_on_new_charts(room, ada, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"new_chart": (1, 60)}
    assert refusal(ada.call("races/", stock_pool())) == (429, "throttled")


def test_only_the_host_starts_and_only_with_a_rival(room, ada, ben, guest):
    assert refusal(room.ask(ada, "start")) == (409, "too_few")
    room.do(ben, "join")
    assert refusal(room.ask(ben, "start")) == (403, "not_host")
    assert refusal(room.ask(guest, "start")) == (403, "not_seated")
    starts_at = room.do(ada, "start")["starts_at"]
    room.wait(2)
    assert room.do(ada, "start")["starts_at"] == starts_at == "2027-03-01T12:00:05Z"
    assert refusal(room.ask(guest, "join")) == (409, "begun")


def test_the_next_player_is_the_host_once_the_host_leaves(room, ada, ben, guest):
    room.do(ben, "join")
    room.do(guest, "join")
    assert room.do(ada, "leave")["you"] is None
    assert room.do(ben, "start")["starts_at"]


def test_a_silent_host_is_stood_in_for_until_they_are_back(room, ada, ben):
    room.do(ben, "join")
    keep_reporting(room, ben, 40)
    assert room.state()["host"] == room.seat(ada)["id"]
    keep_reporting(room, ben, 10)
    assert room.seat(ada)["away"]
    assert room.state()["host"] == room.seat(ben)["id"]
    assert refusal(room.ask(ben, "start")) == (409, "too_few")
    assert room.do(ada, "progress")["host"] == room.seat(ada)["id"]
    assert not room.seat(ada)["returned"]


def test_the_thirty_first_player_is_refused_unless_someone_is_away(room, ada, ben):
    fill_with_guests(room, 29)
    assert refusal(room.ask(ben, "join")) == (409, "full")
    assert room.state()["full"]
    keep_reporting(room, ada, 50)
    assert not room.state()["full"]
    assert len(room.do(ben, "join")["seats"]) == 30


def test_guests_have_names_that_differ_at_a_glance(room):
    fill_with_guests(room, 29)
    creatures = {seat["name"].split()[1] for seat in room.state()["seats"] if seat["guest"]}
    assert len(creatures) == 29


def test_a_guest_is_not_given_the_name_of_an_account(monkeypatch):
    monkeypatch.setattr(aliases, "CREATURES", "Otter")
    make_account("BOLD otter")
    assert aliases.choose_alias([], preferred="Calm Otter") == "Calm Otter"
    assert aliases.choose_alias([], preferred="Bold Otter") != "Bold Otter"


@pytest.mark.parametrize("action", ["join", "leave", "start", "progress", "rematch"])
def test_an_unknown_room_is_a_404(ada, action):
    assert refusal(ada.call(f"races/nowhere/{action}/")) == (404, "not_found")


def test_reading_a_room_changes_nothing_and_takes_the_same_queries_for_thirty(
    room, django_assert_num_queries
):
    fill_with_guests(room, 29)
    watcher = Caller()
    with django_assert_num_queries(3):
        assert room.state(watcher)["you"] is None


@pytest.mark.parametrize(
    ("language", "dolphin"), [("de", "Delfin"), ("es", "Delfín"), ("ja", "イルカ")]
)
def test_each_language_has_names_of_its_own_for_a_full_race(db, language, dolphin):
    taken = []
    with override(language):
        for _ in range(36):
            taken.append(aliases.choose_alias(taken))
    assert sum(dolphin in alias.split() for alias in taken) == 1
    assert max(map(len, taken)) <= 24
