import pytest
from websockets.exceptions import InvalidStatus


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "http://127.0.0.1:1", "null", "http://[", ""]
)
def test_a_socket_from_another_origin_or_none_is_refused(follow, origin):
    with pytest.raises(InvalidStatus, match="403"):
        follow("atlas/", origin=origin)


def test_the_sites_public_address_is_let_in_behind_a_proxy(follow, settings):
    settings.CSRF_TRUSTED_ORIGINS = ["https://sums.example"]
    assert follow("atlas/", origin="https://sums.example").next()["type"] == "atlas"


def test_an_unknown_address_is_refused(follow):
    with pytest.raises(InvalidStatus, match="403"):
        follow("nothing/")


@pytest.mark.parametrize(
    ("message", "code"), [("x" * 65, 4413), (b"x" * 65, 4413), ("{}", 4400), (b"ping", 4400)]
)
def test_any_message_but_ping_ends_the_socket(follow, message, code):
    atlas = follow("atlas/")
    atlas.socket.send(message)
    assert atlas.closing_code() == code


def test_ten_pings_are_answered_and_the_next_ends_the_socket(follow):
    atlas = follow("atlas/")
    atlas.next()
    for _ in range(10):
        atlas.socket.send("ping")
        assert atlas.next() == {"type": "pong"}
    atlas.socket.send("ping")
    assert atlas.closing_code() == 4429


def test_an_address_opens_only_so_many_sockets(follow, settings):
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"socket": (1, 10**9)}
    assert follow("atlas/").next()["type"] == "atlas"
    assert follow("atlas/").closing_code() == 4429
