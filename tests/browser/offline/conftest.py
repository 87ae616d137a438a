from types import SimpleNamespace

import pytest

from summandum_site import asgi
from tests.factories import make_chart, make_shelf


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow")


@pytest.fixture
def charts(site):
    """A shelf of three 4×4 charts, whose title has to stay text."""
    shelf = make_shelf(title="Harbour <b>$&")
    return [make_chart(index=index, shelf=shelf) for index in range(3)]


@pytest.fixture
def gateway(site, monkeypatch):
    """Set its `status`, and every request gets that, as from a proxy whose server is down."""
    gateway, behind = SimpleNamespace(status=None), asgi.http

    async def answer(scope, receive, send):
        if gateway.status is None:
            return await behind(scope, receive, send)
        await send({"type": "http.response.start", "status": gateway.status})
        return await send({"type": "http.response.body", "body": b"Bad gateway"})

    monkeypatch.setattr(asgi, "http", answer)
    return gateway
