import re

import pytest

from leaderboard.learning.models import Study
from tests.markup import markup


def next_up(caller):
    return re.findall(
        r'aria-current="step">\s*<a class="topic" href="(.*?)"', markup(caller.get("/learn/"))
    )


def skips_to(caller, **query):
    page = markup(caller.get("/learn/summandum/start/", query))
    return re.search(r'data-part="skip" href="(.*?)"', page)[1]


def test_the_list_leads_on_from_the_furthest_lesson(guest):
    assert next_up(guest) == ["/learn/summandum/start/", "/learn/kakuro/start/"]
    guest.call("learn/kakuro/chain/", {"finished": True})
    guest.call("learn/summandum/crowding/", {"finished": True, "drills_solved": 4})
    assert next_up(guest) == ["/learn/summandum/start/", "/learn/kakuro/region_sum/"]
    assert "4 solved" in markup(guest.get("/learn/"))
    Study.objects.filter(topic="chain").update(topic="since_removed")
    assert next_up(guest)[1] == "/learn/kakuro/start/"


def test_the_atlas_offers_the_first_chart_only_to_newcomers(guest, ada, chart):
    def offered(caller):
        return re.findall(r'href="/learn/(\w+)/start/"', markup(caller.get("/")))

    assert offered(guest) == ["summandum", "kakuro"]
    guest.open_chart(chart)
    ada.call("learn/kakuro/start/", {"finished": True})
    assert (offered(guest), offered(ada)) == (["kakuro"], ["summandum"])


def test_the_first_chart_leads_on_only_within_the_site(guest, chart):
    assert skips_to(guest) == chart.get_absolute_url()
    assert skips_to(guest, next="/daily/") == "/daily/"
    assert skips_to(guest, next="//example.org/") == chart.get_absolute_url()
    guest.open_chart(chart)
    assert skips_to(guest).startswith("/free")


@pytest.mark.parametrize("path", ["go/start/", "kakuro/trial/", "kakuro/start/drill/"])
def test_an_unknown_lesson_is_not_found(guest, path):
    assert guest.get(f"/learn/{path}").status_code == 404
