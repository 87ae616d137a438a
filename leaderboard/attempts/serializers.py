"""An attempt and its chart's clues, as every call that opens one gives them."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.response import Response

from charts.models import Chart
from game.kinds import KINDS
from leaderboard.api.fields import UUIDTextField
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.opening import milliseconds_between
from leaderboard.boards.serializers import ClaimSerializer, describe_claim
from leaderboard.models import Attempt
from leaderboard.verdict import Flag


class AttemptSerializer(Serializer):
    id = serializers.UUIDField()
    chart = serializers.SlugField()
    mode = serializers.ChoiceField(["timed", "local", "practice"])
    reason = serializers.ChoiceField(
        [flag.value for flag in Flag], allow_null=True, help_text="Why the solve is not ranked."
    )
    elapsed_ms = serializers.IntegerField(
        allow_null=True, help_text="Since the first opening, by the server. Null once solved."
    )
    time_ms = serializers.IntegerField(allow_null=True, help_text="The accepted time.")
    local_time_ms = serializers.IntegerField(
        allow_null=True, help_text="The browser's time, of a solve that was not accepted."
    )
    late = serializers.BooleanField(help_text="The finish came late, so the time is the server's.")
    claim = ClaimSerializer(allow_null=True)


def describe_attempt(attempt: Attempt) -> dict[str, Any]:
    claim = getattr(attempt, "claim", None) if attempt.time_ms is not None else None
    elapsed_ms = milliseconds_between(attempt.opened_at, timezone.now())
    return {
        "id": attempt.pk,
        "chart": attempt.chart.slug,
        "mode": attempt.mode,
        "reason": attempt.reason,
        "elapsed_ms": None if attempt.is_solved else elapsed_ms,
        "time_ms": attempt.time_ms,
        "local_time_ms": attempt.local_time_ms,
        "late": attempt.late,
        "claim": claim and describe_claim(claim),
    }


class GroupSerializer(Serializer):
    cells = serializers.ListField(child=serializers.IntegerField())
    total = serializers.IntegerField(allow_null=True)
    distinct = serializers.BooleanField()


class RulesSerializer(Serializer):
    cell_count = serializers.IntegerField()
    low = serializers.IntegerField()
    high = serializers.IntegerField()
    groups = GroupSerializer(many=True)


class CluesSerializer(Serializer):
    kind = serializers.ChoiceField(list(KINDS))
    text = serializers.CharField(help_text="The written grid.")
    rules = RulesSerializer()
    layout = serializers.DictField(help_text="What the game's drawing needs beside the rules.")


def describe_clues(chart: Chart) -> dict[str, Any]:
    grid = chart.grid
    return {
        "kind": chart.kind,
        "text": chart.text,
        "rules": grid.rules.as_json(),
        "layout": grid.layout,
    }


class OpenedSerializer(AttemptSerializer, CluesSerializer):
    pass


def describe_opening(attempt: Attempt) -> dict[str, Any]:
    return describe_attempt(attempt) | describe_clues(attempt.chart)


OPENED = {200: OpenedSerializer, 201: OpenedSerializer}
OPENED_OR_CONFLICT = {**OPENED, 409: ErrorSerializer}


def answer_opening(attempt: Attempt, is_new: bool) -> Response:
    return Response(describe_opening(attempt), 201 if is_new else 200)


class OpenSerializer(Serializer):
    page = UUIDTextField(help_text="A random id of this page load.")
