from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.kinds import KINDS
from leaderboard.api.parsing import read_query
from leaderboard.api.serializers import PageSerializer, Serializer
from leaderboard.daily.api import StreakSerializer, describe_streak
from leaderboard.models import FastestTime
from leaderboard.profiles.profiles import Profile, find_account
from leaderboard.sprints.results import Best, listed_bests
from summandum_site.accounts.names import MOST_CODE_POINTS
from summandum_site.accounts.players import find_player


class ShelfProgressSerializer(Serializer):
    slug = serializers.SlugField()
    title = serializers.CharField()
    kind = serializers.ChoiceField(list(KINDS))
    charts = serializers.IntegerField()
    solved = serializers.IntegerField()
    claimed = serializers.IntegerField()


class ProfileTimeSerializer(Serializer):
    id = serializers.IntegerField(help_text="Names the time in a replay.")
    chart = serializers.SlugField()
    time_ms = serializers.IntegerField()


def _describe_time(time: FastestTime) -> dict[str, Any]:
    return {"id": time.pk, "chart": time.chart.slug, "time_ms": time.time_ms}


class BestResultSerializer(Serializer):
    id = serializers.IntegerField(help_text="Names the result in a replay.")
    discipline = serializers.CharField()
    result_ms = serializers.IntegerField()
    rank = serializers.IntegerField(help_text="Of all time.")


def _describe_best(best: Best) -> dict[str, Any]:
    place = {"result_ms": best.result_ms, "rank": best.rank}
    return {"id": best.time_id, "discipline": best.discipline.key, **place}


class ProfileView(APIView):
    class WhoseSerializer(PageSerializer):
        # Not in the path, since a name may hold a slash or be two dots.
        name = serializers.CharField(max_length=MOST_CODE_POINTS)

    class ProfileSerializer(Serializer):
        name = serializers.CharField()
        joined_on = serializers.DateField()
        solved = serializers.IntegerField()
        claimed = serializers.IntegerField()
        record_count = serializers.IntegerField()
        streaks = StreakSerializer(many=True)
        sprints = BestResultSerializer(many=True)
        shelves = ShelfProgressSerializer(many=True, help_text="Those with a solved chart.")
        records = ProfileTimeSerializer(many=True, help_text="Newest first, 20 a `page`.")
        latest = ProfileTimeSerializer(many=True, help_text="The ten latest listed times.")

    @extend_schema(parameters=[WhoseSerializer], responses=ProfileSerializer)
    def get(self, request: Request) -> Response:
        """An account's records, streaks and progress, on shelf, daily and race charts."""
        query = read_query(request, self.WhoseSerializer)
        profile = Profile(find_account(query["name"], find_player(request)))
        return Response(
            {
                "name": profile.player.name,
                "joined_on": profile.player.joined_at.date(),
                "solved": profile.solved,
                "claimed": profile.claimed,
                "record_count": profile.record_count,
                "streaks": [describe_streak(*streak) for streak in profile.streaks().items()],
                "sprints": [_describe_best(best) for best in listed_bests(profile.player)],
                "shelves": [asdict(shelf) for shelf in profile.shelves()],
                "records": [_describe_time(time) for time in profile.records(query["page"])],
                "latest": [_describe_time(time) for time in profile.latest()],
            }
        )
