"""Time that the server spends before the clues leave is not the player's."""

from contextlib import closing
from time import sleep

from django.utils import timezone

from leaderboard.attempts import serializers
from leaderboard.models import Attempt
from tests.factories import make_chart
from tests.services.visitor import Visitor


def test_the_clock_starts_as_the_clues_leave(site, monkeypatch):
    describe, described_at = serializers.describe_opening, []

    def slowly(attempt):
        sleep(0.3)
        described_at.append(timezone.now())
        return describe(attempt)

    monkeypatch.setattr(serializers, "describe_opening", slowly)
    slug = make_chart().slug
    with closing(Visitor(site.url)) as player:
        opened = player.open_chart(slug).json()
        # Asking again gives the clues again, and so must not move the start.
        player.open_chart(slug)
        player.finish(opened).raise_for_status()
    assert described_at[0] < Attempt.objects.get().opened_at < described_at[1]
