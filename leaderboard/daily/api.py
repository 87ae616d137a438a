from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from game.kinds import KINDS
from leaderboard.api.parsing import read_body, read_query
from leaderboard.api.serializers import Serializer
from leaderboard.daily import dailies, days
from leaderboard.daily.streaks import Streak
from summandum_site.accounts.players import find_player


class StreakSerializer(Serializer):
    kind = serializers.ChoiceField(list(KINDS))
    current = serializers.IntegerField(help_text="Days in a row, up to today or yesterday.")
    longest = serializers.IntegerField()
    days = serializers.IntegerField(help_text="Daily charts solved on their day.")


def describe_streak(kind: str, streak: Streak) -> dict[str, Any]:
    counts = {"current": streak.current, "longest": streak.longest, "days": len(streak.days)}
    return {"kind": kind, **counts}


class DailySerializer(Serializer):
    kind = serializers.ChoiceField(list(KINDS))
    day = serializers.DateField()
    slug = serializers.SlugField(
        allow_null=True, help_text="Null if today's chart is not prepared. A POST prepares it."
    )
    size = serializers.IntegerField()
    grade = serializers.CharField()
    state = serializers.ChoiceField(["new", "begun", "solved"])
    time_ms = serializers.IntegerField(allow_null=True, help_text="The accepted time.")
    solved_on_the_day = serializers.BooleanField()
    share = serializers.CharField(allow_null=True, help_text="The result, with no spoiler.")


def _describe(request: Request, daily: dailies.Daily) -> dict[str, Any]:
    return {
        "kind": daily.kind,
        "day": daily.day,
        "slug": daily.chart and daily.chart.slug,
        "size": daily.size,
        "grade": daily.grade,
        "state": daily.state,
        "time_ms": daily.attempt and daily.attempt.time_ms,
        "solved_on_the_day": daily.solved_on_the_day,
        "share": dailies.share_line(request, daily),
    }


class TodayView(APIView):
    class TodaySerializer(Serializer):
        results = DailySerializer(many=True)
        streaks = StreakSerializer(many=True)
        next_at = serializers.DateTimeField(help_text="When the next charts come out.")

    class GameSerializer(Serializer):
        kind = serializers.ChoiceField(list(KINDS))

    @extend_schema(responses=TodaySerializer)
    def get(self, request: Request) -> Response:
        """Today's chart of each game, and the caller's streaks. Days turn at 00:00 UTC."""
        todays = dailies.todays(find_player(request))
        return Response(
            {
                "results": [_describe(request, daily) for daily in todays],
                "streaks": [describe_streak(daily.kind, daily.streak) for daily in todays],
                "next_at": days.start_of(todays[0].day + days.ONE_DAY),
            }
        )

    @extend_schema(request=GameSerializer, responses=DailySerializer)
    def post(self, request: Request) -> Response:
        """Today's chart of one game, made now if need be. It starts no clock."""
        chart = days.ensure_today(read_body(request, self.GameSerializer)["kind"])
        (daily,) = dailies.of_charts(find_player(request), [chart])
        return Response(_describe(request, daily))


class ArchiveView(APIView):
    class MonthSerializer(Serializer):
        month = serializers.DateField(input_formats=["%Y-%m"], required=False)

    class ArchiveSerializer(Serializer):
        results = DailySerializer(many=True)
        first_day = serializers.DateField(allow_null=True, help_text="Where the archive begins.")

    @extend_schema(
        parameters=[
            OpenApiParameter(
                "month", pattern=r"^\d{4}-\d{2}$", description="As 2027-01. This one by default."
            )
        ],
        responses=ArchiveSerializer,
    )
    def get(self, request: Request) -> Response:
        """A month's daily charts that have come out, oldest first."""
        month = read_query(request, self.MonthSerializer).get("month", days.today())
        results = [_describe(request, d) for d in dailies.of_month(find_player(request), month)]
        return Response({"results": results, "first_day": days.first_day()})
