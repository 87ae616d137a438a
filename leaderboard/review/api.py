from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.hints.stages import describe_step, wording_of
from charts.models import Chart
from leaderboard.api.fields import EntriesField
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.admission import own_attempt_at
from leaderboard.attempts.serializers import CluesSerializer, describe_clues
from leaderboard.hints.serializers import StepSerializer
from leaderboard.logs import may_be_thinned
from leaderboard.review.admission import check_reviewable
from leaderboard.review.moments import Moment, find_moments
from summandum_site.base.rate_limits import spend


class MomentSerializer(Serializer):
    kind = serializers.ChoiceField(["wrong_entry", "stall"])
    since_ms = serializers.IntegerField(help_text="When the board came to stand like this.")
    at_ms = serializers.IntegerField(help_text="When the next move was made.")
    cell = serializers.IntegerField(help_text="Of that move.")
    number = serializers.IntegerField(allow_null=True, help_text="Null if it erased.")
    entries = EntriesField(help_text="The board before that move.")
    wrong = serializers.ListField(
        child=serializers.IntegerField(), help_text="The cells whose entries were wrong."
    )
    step = StepSerializer(allow_null=True, help_text="The simplest, from the right entries.")
    idea_name = serializers.CharField(allow_null=True)


def describe_moment(chart: Chart, moment: Moment) -> dict[str, Any]:
    entries = moment.entries
    right = [e if e == answer else None for e, answer in zip(entries, chart.solution, strict=True)]
    step = next(chart.grid.explain(right), None)
    at_ms, cell, number = moment.move
    return {
        "kind": moment.kind,
        "since_ms": moment.since_ms,
        "at_ms": at_ms,
        "cell": cell,
        "number": number,
        "entries": entries,
        "wrong": [cell for cell, entry in enumerate(entries) if entry != right[cell]],
        "step": step and describe_step(chart.grid, step),
        "idea_name": step and str(wording_of(chart.kind).ideas[step.idea].name),
    }


class SolveReviewView(APIView):
    class SolveReviewSerializer(CluesSerializer):
        moments = MomentSerializer(many=True)
        is_thinned = serializers.BooleanField(help_text="The log was too long to keep whole.")

    @extend_schema(responses={200: SolveReviewSerializer, 409: ErrorSerializer})
    def get(self, request: Request, slug: str) -> Response:
        """The first wrong entry and the three longest stalls of the caller's own first solve."""
        attempt = own_attempt_at(request, slug)
        check_reviewable(attempt)
        spend("review", str(attempt.player_id))
        chart, moves = attempt.chart, attempt.moves
        moments = find_moments(moves, chart.solution)
        return Response(
            describe_clues(chart)
            | {
                "moments": [describe_moment(chart, moment) for moment in moments],
                "is_thinned": may_be_thinned(moves, len(chart.solution)),
            }
        )
