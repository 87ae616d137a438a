"""A full room in which everything happens at once. It serves for any running sites."""

from collections import Counter
from functools import partial
from itertools import cycle, islice

from tests.at_once import at_once
from tests.services.visitor import Visitor

CHOICE = {"kind": "summandum", "size": 4, "grade": "easy"}


def all_at_once(call, visitors):
    return at_once([partial(call, visitor) for visitor in visitors])


def race_in_a_crowd(urls, skip_countdown):
    """It takes up to five charts from the pool."""
    host, *others = (Visitor(url) for url in islice(cycle(urls), 34))
    code = host.call("races/", CHOICE).json()["code"]

    def ask(action, visitors):
        return all_at_once(
            lambda one: one.call(f"races/{code}/{action}/", {"page": one.page}), visitors
        )

    joins = ask("join", others)
    assert Counter(answer.json()["code"] for answer in joins) == {code: 29, "full": 4}
    racers = [host, *(one for one, answer in zip(others, joins, strict=True) if answer.is_success)]

    (starts_at,) = {answer.json()["starts_at"] for answer in ask("start", [host] * 4)}
    assert starts_at
    skip_countdown(code)
    opened = dict(zip(racers, (answer.json() for answer in ask("attempt", racers)), strict=True))
    assert len({opening["text"] for opening in opened.values()}) == 1

    finishes = all_at_once(lambda one: one.finish(opened[one]), [*racers, host])
    assert {answer.status_code for answer in finishes} == {200}
    room = host.get(f"/api/v1/races/{code}/").json()
    results = sorted((seat["place"], seat["time_ms"]) for seat in room["seats"])
    places, times = zip(*results, strict=True)
    assert (places, room["over"]) == (tuple(range(1, 31)), True)
    assert list(times) == sorted(times)
    assert len({seat["name"] for seat in room["seats"]}) == 30

    (rematch,) = {answer.json()["code"] for answer in ask("rematch", [host, *racers[:3]])}
    next_room = host.get(f"/api/v1/races/{rematch}/").json()
    assert (len(next_room["seats"]), next_room["awaited"]) == (3, 27)
