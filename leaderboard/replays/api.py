from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.fields import MovesField
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.serializers import CluesSerializer, describe_clues
from leaderboard.models import Attempt
from leaderboard.replays.replays import find_time_to_watch, replay_for
from summandum_site.accounts.players import find_player


class SolveSerializer(Serializer):
    time_ms = serializers.IntegerField()
    late = serializers.BooleanField(help_text="The finish came late, so the time is the server's.")
    moves = MovesField(help_text="Each is [ms, cell, number or null].")


def describe_solve(attempt: Attempt) -> dict[str, Any]:
    return {"time_ms": attempt.time_ms, "late": attempt.late, "moves": attempt.moves}


class ReplayView(APIView):
    class ReplaySerializer(CluesSerializer, SolveSerializer):
        name = serializers.CharField()
        yours = SolveSerializer(
            allow_null=True, help_text="Null if this is the caller's, or theirs stayed local."
        )

    @extend_schema(responses={200: ReplaySerializer, 403: ErrorSerializer})
    def get(self, request: Request, slug: str, time_id: int) -> Response:
        """The moves of a listed time. It is a 403 until the caller has solved the chart."""
        viewer = find_player(request)
        time = find_time_to_watch(slug, time_id, viewer)
        replay = replay_for(viewer, time)
        return Response(
            {
                "name": time.player.name,
                **describe_solve(time.attempt),
                **describe_clues(time.chart),
                "yours": describe_solve(replay.own) if replay.has_own_beside else None,
            }
        )
