from datetime import timedelta

import pytest

from leaderboard.live import hub
from leaderboard.races import racing


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(hub, "SWEEP_SECONDS", 0.3)
    monkeypatch.setattr(racing, "COUNTDOWN", timedelta(seconds=0.5))
