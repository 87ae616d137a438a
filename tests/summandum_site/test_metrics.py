import pytest

from summandum_site.edge import metrics


@pytest.fixture
def listened(monkeypatch):
    places = []
    monkeypatch.setattr(metrics, "start_http_server", lambda *place: places.append(place))
    return places


def test_a_port_alone_is_on_loopback(listened):
    metrics.serve_metrics("9100")
    assert listened == [(9100, "127.0.0.1")]


@pytest.mark.parametrize("address", ["0.0.0.0:9100", "[::]:9100", "yes", "127.0.0.1", "70000"])
def test_every_interface_and_what_is_no_address_are_refused(listened, address):
    with pytest.raises(ValueError, match=r"never public|neither PORT"):
        metrics.serve_metrics(address)
    assert listened == []
