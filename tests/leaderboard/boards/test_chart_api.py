import pytest

from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.boards.claims import set_barred, set_status
from leaderboard.models import TimeStatus
from summandum_site.accounts.models import Player
from tests.factories import make_account, make_time
from tests.leaderboard.api.calls import refusal

pytestmark = pytest.mark.usefixtures("stopped_clock")


def test_a_board_comes_twenty_a_page_and_the_same_for_everyone(guest, ada, chart):
    for seconds in range(41, 20, -1):
        make_time(chart, time_ms=seconds * 1000)
    response = guest.read(f"charts/{chart.slug}/leaderboard/")
    first = response.json()
    second = guest.get(first["next"]).json()
    rows = [(row["rank"], row["time_ms"]) for row in first["results"] + second["results"]]
    assert rows == [(rank, (20 + rank) * 1000) for rank in range(1, 22)]
    assert (len(first["results"]), second["next"]) == (20, None)
    assert ada.read(f"charts/{chart.slug}/leaderboard/").json() == first
    assert not response.cookies


def test_a_tie_goes_to_the_earlier_finish_not_the_earlier_claim(ada, chart, stopped_clock):
    attempt = ada.solve(chart)
    stopped_clock.shift(1)
    make_time(chart, make_account("Bo"))
    assert ada.claim(attempt).json()["rank"] == 1
    assert ada.names_on(chart) == ["Ada", "Bo"]


def test_every_change_shows_at_once(guest, chart):
    bo, cy = make_account("Bo"), make_account("Cy")
    time = make_time(chart, bo, 50_000)
    make_time(chart, cy)
    changes = [
        (lambda: None, ["Bo", "Cy"]),
        (lambda: set_status(time=time, status=TimeStatus.VOIDED), ["Cy"]),
        (lambda: set_status(time=time, status=TimeStatus.LISTED), ["Bo", "Cy"]),
        (lambda: set_barred(player=cy, barred=True), ["Bo"]),
        (lambda: set_barred(player=cy, barred=False), ["Bo", "Cy"]),
        (lambda: rename(player=cy, name="Di"), ["Bo", "Di"]),
        (lambda: delete_account(player=bo), ["Di"]),
    ]
    for change, names in changes:
        change()
        assert guest.names_on(chart) == names
        chart.board.refresh_from_db()
        assert (chart.board.claims, chart.board.record.player.name) == (len(names), names[0])


def test_a_voided_time_cannot_be_claimed_back(ada, chart):
    attempt = ada.solve(chart)
    ada.claim(attempt)
    set_status(time=chart.times.get(), status=TimeStatus.VOIDED)
    assert ada.claim(attempt).json()["voided"]
    assert ada.names_on(chart) == []


def test_a_barred_account_cannot_claim(ada, chart):
    set_barred(player=Player.objects.get(name="Ada"), barred=True)
    assert refusal(ada.claim(ada.solve(chart))) == (403, "barred")


def test_a_record_that_is_too_good_is_held_on_a_settled_board(ada, chart):
    for _ in range(10):
        make_time(chart)
    assert ada.claim(ada.solve(chart, 19_999)).json()["held"]
    set_status(time=chart.times.get(player__name="Ada"), status=TimeStatus.LISTED)
    assert ada.names_on(chart)[0] == "Ada"
