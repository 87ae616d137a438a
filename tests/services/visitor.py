from datetime import UTC, datetime, timedelta
from uuid import uuid4

import httpx

from game.kinds import load_grid

PASSWORD = "a following wind"
# Idle connections are dropped before the server would, or a request could meet one as it closes.
DEFAULTS = {"timeout": 60, "verify": False, "limits": httpx.Limits(keepalive_expiry=2)}


class Visitor(httpx.Client):
    """A player as the API sees one: cookies, and the CSRF token on every write."""

    def __init__(self, url, **options):
        super().__init__(base_url=url, **DEFAULTS | options)
        self.page = str(uuid4())
        self.get("/accounts/login/", follow_redirects=True).raise_for_status()

    def post(self, url, headers=None, **options):
        token = {"X-CSRFToken": self.cookies["csrftoken"]}
        return super().post(url, headers=token | (headers or {}), **options)

    def call(self, path, body=None):
        return self.post(f"/api/v1/{path}", json=body)

    def sign_up(self, name):
        answer = self.post("/accounts/signup/", data={"username": name, "password1": PASSWORD})
        assert answer.status_code == 302, answer.text
        return self

    def sign_in(self, name):
        answer = self.post("/accounts/login/", data={"login": name, "password": PASSWORD})
        assert answer.status_code == 302, answer.text
        return self

    def open_chart(self, slug):
        return self.call(f"charts/{slug}/attempt/", {"page": self.page})

    def finish(self, opened, elapsed_ms=1900):
        """By default a time just slow enough not to be held on a 4×4, which any wait allows."""
        (solution,) = load_grid(opened["kind"], opened["text"]).search().solutions
        moves = [[0, cell, number] for cell, number in enumerate(solution)]
        flags = {"interrupted": False, "discontinuous": False}
        body = {"elapsed_ms": elapsed_ms, "moves": moves, **flags}
        return self.call(f"attempts/{opened['id']}/finish/", body)

    def claim(self, opened):
        return self.call(f"attempts/{opened['id']}/claim/")

    def solve_and_claim(self, slug):
        opened = self.open_chart(slug).raise_for_status().json()
        self.finish(opened).raise_for_status()
        return self.claim(opened).raise_for_status().json()

    def host_event(self, charts=({"kind": "summandum", "size": 6, "grade": "easy"},)):
        """One that is open for a day. Gives its path in the API."""
        closes_at = (datetime.now(UTC) + timedelta(days=1)).isoformat()
        plan = {"title": "Club", "time_zone": "UTC", "closes_at": closes_at, "charts": charts}
        return f"events/{self.call('events/', plan).raise_for_status().json()['code']}/"

    def leaderboard(self, slug):
        return self.get(f"/api/v1/charts/{slug}/leaderboard/").raise_for_status().json()
