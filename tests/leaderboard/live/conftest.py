from contextlib import ExitStack

import pytest

from leaderboard.live import hub
from tests.leaderboard.live.sockets import Follower
from tests.live_site import LiveSite


@pytest.fixture(scope="package")
def _site():
    """It never sweeps, so that whatever arrives was published."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(hub, "SWEEP_SECONDS", 3600)
        patch.setattr(hub, "GAP_SECONDS", 0.02)
        with LiveSite() as site:
            yield site


@pytest.fixture
def site(_site, transactional_db):
    return _site


@pytest.fixture
def follow(site):
    with ExitStack() as sockets:
        yield lambda path, **options: sockets.enter_context(Follower(site.url, path, **options))
