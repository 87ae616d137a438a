import random
from datetime import timedelta

import pytest

from leaderboard.accounts.renaming import rename
from leaderboard.boards import claims
from leaderboard.boards.models import BestResult, ResultBucket, SprintBoard
from leaderboard.boards.ranking import ORDER
from leaderboard.boards.rebuilding import rebuild
from leaderboard.boards.revisions import sprint_revision
from leaderboard.boards.sprint_boards import Period, ResultBoard
from leaderboard.models import Board, FastestTime, TimeStatus
from leaderboard.moderation import queue, search
from leaderboard.moderation.models import Act
from leaderboard.sprints import running
from summandum_site.base.paging import PAGE_SIZE
from tests.curators import make_staff
from tests.factories import make_account
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.moderation.acting import act_on
from tests.leaderboard.sprints.making import make_result, make_sprint

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def board(period="all-time"):
    rows = Caller().read(f"sprint-boards/summandum-6/{period}/").json()["results"]
    return [(row["name"], row["time_ms"]) for row in rows]


def test_a_board_has_each_players_best_and_a_tie_goes_to_the_earlier(stopped_clock):
    ada, bo = make_account("Ada"), make_account("Bo")
    for player, result_ms in ((ada, 40_000), (bo, 30_000), (ada, 30_000), (bo, 50_000)):
        stopped_clock.shift(1)
        make_result(player, result_ms)
    assert board() == board("week") == [("Bo", 30_000), ("Ada", 30_000)]
    assert Caller(ada).read("sprint-boards/summandum-6/week/").json()["yours"]["rank"] == 2
    (best,) = Caller().read("profile/?name=Ada").json()["sprints"]
    assert (best["discipline"], best["result_ms"], best["rank"]) == ("summandum-6", 30_000, 2)
    assert not Board.objects.exists()


def test_a_week_turns_on_monday_and_a_result_stays_in_the_week_of_its_last_solve(stopped_clock):
    stopped_clock.move_to("2027-03-07 23:59:00+00:00", tick=False)
    ada = make_account("Ada")
    saved_up, sunday = make_sprint(ada, [20_000] * 4), sprint_revision("summandum-6")
    stopped_clock.shift(timedelta(minutes=2))
    assert sprint_revision("summandum-6") != sunday
    running.give_up(sprint=saved_up, number=5)
    running.claim_result(sprint=saved_up)
    assert board("week") == []
    make_result(ada, 30_000)
    assert (board(), board("week")) == ([("Ada", 20_000)], [("Ada", 30_000)])


def test_a_result_is_held_reported_voided_and_barred_like_any_time(guest):
    ada = make_account("Ada")
    fair, too_fast = make_result(ada, 30_000), make_result(ada, 1000)
    assert too_fast.is_held
    assert board() == [("Ada", 30_000)]
    assert guest.call(f"times/{fair.pk}/report/", {"about": "time"}).status_code == 201
    assert {case.time for case in queue.waiting_cases(0, 10)} == {fair, too_fast}
    act_on(too_fast, Act.RELEASE)
    assert board() == [("Ada", 1000)]
    act_on(too_fast, Act.VOID)
    assert board() == board("week") == [("Ada", 30_000)]
    assert search.find_times(None, None, TimeStatus.VOIDED, 0, 10) == [too_fast]
    act_on(fair, Act.BAR)
    assert board() == []
    act_on(fair, Act.UNBAR)
    before = sprint_revision("summandum-6")
    rename(player=ada, name="Adele")
    assert board() == [("Adele", 30_000)]
    assert sprint_revision("summandum-6") != before


def test_anyone_sees_the_replays_of_a_listed_result_and_only_a_moderator_any_other(guest):
    time = running.claim_result(sprint=make_sprint(None, [10_000, None, 20_000, 30_000, 40_000]))
    replays = [guest.read(f"sprint-results/{time.pk}/replays/{number}/") for number in range(7)]
    assert [replay.json().get("time_ms") for replay in replays] == [
        None,
        10_000,
        None,
        20_000,
        30_000,
        40_000,
        None,
    ]
    assert len(replays[1].json()["moves"]) == replays[1].json()["rules"]["cell_count"]
    claims.set_status(time=time, status=TimeStatus.VOIDED)
    path = f"sprint-results/{time.pk}/replays/1/"
    assert guest.read(path).status_code == 404
    assert Caller(make_staff("moderate")).read(path).status_code == 200


def test_a_later_page_goes_on_where_the_one_before_ended():
    for place in range(PAGE_SIZE + 3):
        make_result(result_ms=20_000 + place // 3 * 700)
    shown = ResultBoard("summandum-6", Period.ALL_TIME)
    rows = shown.page(1) + shown.page(2)
    in_order = FastestTime.objects.order_by(*ORDER).values_list("pk", flat=True)
    assert [(row.rank, row.id) for row in rows] == list(enumerate(in_order, 1))
    assert shown.page(3) == []


def summaries():
    return (
        set(BestResult.objects.values_list("board", "player", "time_id", "time_ms", "finished_at")),
        set(ResultBucket.objects.exclude(times=0).values_list("board", "start_ms", "times")),
        set(SprintBoard.objects.exclude(players=0).values_list("key", "players")),
    )


def test_after_any_changes_the_summaries_are_what_a_rebuild_gives_and_ranks_agree(stopped_clock):
    chance, players, times = random.Random(1), [make_account() for _ in range(4)], []
    for _ in range(14):
        stopped_clock.shift(timedelta(days=chance.choice([0, 0, 3])))
        player = chance.choice(players)
        claims.set_barred(player=player, barred=False)
        times.append(make_result(player, chance.choice([20_000, 20_400, 21_000, 90_000])))
        status = chance.choice([TimeStatus.VOIDED, TimeStatus.LISTED, TimeStatus.LISTED])
        claims.set_status(time=chance.choice(times), status=status)
        claims.set_barred(player=chance.choice(players), barred=chance.random() < 0.2)
        for period in Period:
            shown = ResultBoard("summandum-6", period)
            assert set(map(shown.row_of, players)) - {None} == set(shown.page(1))
    kept = summaries()
    rebuild()
    assert summaries() == kept
    assert all(kept)
