from uuid import uuid4

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.test import Client

from leaderboard.events import playing
from leaderboard.live import consumers
from leaderboard.rooms import members
from tests.factories import make_account
from tests.leaderboard.events.making import make_event


def cookie_of(player):
    client = Client()
    client.force_login(player)
    return f"{settings.SESSION_COOKIE_NAME}={client.cookies[settings.SESSION_COOKIE_NAME].value}"


def test_a_stranger_is_sent_nothing(follow):
    path = f"events/{make_event(make_account(), make_account()).code}/"
    for cookie in ("", "guest=abc", cookie_of(make_account())):
        socket = follow(path, cookie=cookie)
        assert (socket.closing_code(), socket.received) == (4404, 0)


def test_a_socket_ends_with_its_sign_in_or_says_that_it_could_not_check(follow, monkeypatch):
    def fail(request):
        raise OperationalError

    monkeypatch.setattr(consumers, "RECHECK_SECONDS", 0.05)
    path = f"events/{make_event(host := make_account()).code}/"
    socket = follow(path, cookie=cookie_of(host))
    socket.next()
    Session.objects.all().delete()
    assert socket.closing_code() == 4404

    monkeypatch.setattr(consumers, "find_player", fail)
    assert follow(path, cookie=cookie_of(host)).closing_code() == 4503


def test_a_member_is_sent_only_changes_and_nothing_once_removed(follow):
    ada, ben, cy = map(make_account, ("Ada", "Ben", "Cy"))
    event = make_event(ada, ben, cy)
    host, member = (follow(f"events/{event.code}/", cookie=cookie_of(each)) for each in (ada, ben))
    state = member.next()
    assert state == host.next()
    assert not {"personal_codes", "removed"} & set(state)
    bens, cys = (row["id"] for row in state["members"])

    playing.open_chart(found=event.rounds.first(), player=cy, page=uuid4())
    begun = {"state": "begun", "time_ms": None, "hint": False, "reload": False}
    assert member.next()["changed"] == [{"id": cys, "charts": [begun, None]}]

    members.remove(room=event, by=ada, member_id=bens)
    assert host.until(lambda message: message["gone"])["gone"] == [bens]
    assert (member.closing_code(), member.received) == (4404, 2)
