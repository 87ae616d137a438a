import pytest

from leaderboard.boards.feeds import BoardFeed
from leaderboard.boards.summary_feeds import RecordsFeed, ShelfFeed
from tests.factories import make_account, make_solve, make_time
from tests.leaderboard.accounts.exporting import export_data
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.daily.stock import make_daily

pytestmark = pytest.mark.django_db(transaction=True)


def choose(client, player, profile):
    client.force_login(player)
    assert client.post("/account/privacy/", {"profile": profile}).url == "/account/"


def test_a_private_profile_opens_to_its_owner_alone(client, guest):
    player = make_account("Ines")
    paths = ["/players/Ines/", "/api/v1/profile/?name=ines"]
    choose(client, player, "private")
    for viewer, status in (guest, 404), (Caller(make_account()), 404), (client, 200):
        assert [viewer.get(path).status_code for path in paths] == [status] * 2
    player.refresh_from_db()
    assert export_data(player)["private_profile"] is True
    choose(client, player, "public")
    assert [guest.get(path).status_code for path in paths] == [200] * 2


def test_its_times_stay_on_every_page_call_and_socket_with_no_link(client, chart):
    player, viewer = make_account("Ines"), make_account()
    time, caller = make_time(chart, player), Caller(viewer)
    make_time(make_daily(), player)
    make_solve(chart, viewer)
    boards = [f"/charts/{chart.slug}/leaderboard/", f"/shelves/{chart.shelf.slug}/leaderboard/"]
    boards += ["/records/"]
    feeds = [BoardFeed(chart.slug), ShelfFeed(chart.shelf.slug), RecordsFeed()]
    versions = []
    for private in (False, True, False):
        choose(client, player, "private" if private else "public")
        for path in [*boards, "/daily/", f"/charts/{chart.slug}/replays/{time.pk}/"]:
            page = caller.get(path).text
            assert ("Ines</bdi>" in page, "/players/Ines/" in page) == (True, not private), path
        answers = [caller.get(f"/api/v1{path}").json() for path in boards]
        for answer in [*answers, *(feed.read() for feed in feeds)]:
            assert [(row["name"], row["private"]) for row in answer["results"]] == [
                ("Ines", private)
            ]
        versions.append([feed.version() for feed in feeds])
    assert all(before != after for before, after in zip(*versions[:2], strict=True))
