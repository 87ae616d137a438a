import pytest

from summandum_site.base.rate_limits import client_address


@pytest.mark.parametrize(
    ("one", "other", "is_same_client"),
    [
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_a_client_is_one_ipv4_address_or_one_ipv6_network(rf, one, other, is_same_client):
    first, second = (client_address(rf.get("/", REMOTE_ADDR=each)) for each in (one, other))
    assert (first == second) is is_same_client
