from uuid import uuid4

from django.test import Client

from tests.factories import PASSWORD, backdate, finish_body


class Caller(Client):
    """One page load of a guest, or of `player`, with CSRF checked as in a browser."""

    def __init__(self, player=None):
        super().__init__(enforce_csrf_checks=True)
        self.page = str(uuid4())
        if player:
            self.force_login(player)
        self.get("/accounts/login/", follow=True)

    @property
    def token(self):
        return {"X-CSRFToken": self.cookies["csrftoken"].value}

    def read(self, path):
        return self.get(f"/api/v1/{path}")

    def call(self, path, body=None):
        return self.post(f"/api/v1/{path}", body or {}, "application/json", headers=self.token)

    def submit(self, url, **fields):
        return self.post(url, fields, headers=self.token)

    def sign_up(self, name):
        answer = self.submit("/accounts/signup/", username=name, password1=PASSWORD)
        assert answer.status_code == 302

    def sign_in(self, name):
        assert self.submit("/accounts/login/", login=name, password=PASSWORD).status_code == 302

    def open_chart(self, chart, page=None):
        return self.call(f"charts/{chart.slug}/attempt/", {"page": page or self.page})

    def begin(self, chart, ago_ms=60_000):
        """The id of an attempt that was opened so long ago."""
        attempt = self.open_chart(chart).json()["id"]
        backdate(attempt, ago_ms)
        return attempt

    def finish(self, attempt, chart, elapsed_ms=60_000, **changes):
        return self.call(f"attempts/{attempt}/finish/", finish_body(chart, elapsed_ms, **changes))

    def solve(self, chart, time_ms=60_000):
        attempt = self.begin(chart, time_ms)
        assert self.finish(attempt, chart, time_ms).status_code == 200
        return attempt

    def claim(self, attempt):
        return self.call(f"attempts/{attempt}/claim/")

    def names_on(self, chart):
        rows = self.read(f"charts/{chart.slug}/leaderboard/").json()["results"]
        return [row["name"] for row in rows]


def refusal(response):
    assert set(response.json()) == {"code", "detail"}
    return response.status_code, response.json()["code"]
