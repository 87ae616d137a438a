"""Open, finish and claim."""

from typing import Any
from uuid import UUID

from django.http import Http404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.admission import chart_to_open
from leaderboard.api.fields import LARGEST_SAFE_INTEGER, MovesField, UUIDTextField
from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.shapes import (
    AttemptSerializer,
    ClaimSerializer,
    OpenedSerializer,
    Shape,
    describe_attempt,
    describe_claim,
    describe_opening,
)
from leaderboard.attempts import find_attempt, finish_attempt, open_attempt
from leaderboard.claims import claim_time
from leaderboard.models import Attempt
from leaderboard.ranking import rank_if_claimed
from leaderboard.refusals import TimeStaysLocal
from leaderboard.verdict import Flag
from summandum_site.accounts.players import ensure_player, find_player


def own_attempt(request: Request, attempt_id: UUID) -> Attempt:
    """Another player's attempt is a 404, like one that does not exist."""
    player = find_player(request)
    if player and (attempt := find_attempt(player, attempt_id)):
        return attempt
    raise Http404


class OpenSerializer(Shape):
    page = UUIDTextField(help_text="A random id of this page load.")


class OpenView(APIView):
    @extend_schema(request=OpenSerializer, responses={200: OpenedSerializer, 201: OpenedSerializer})
    def post(self, request: Request, slug: str) -> Response:
        """Get the clues, which starts the clock. Another `page` interrupts the attempt."""
        page = read_body(request, OpenSerializer)["page"]
        player = find_player(request)
        chart, is_play_test = chart_to_open(slug, player)
        attempt, is_new = open_attempt(
            player=player or ensure_player(request), chart=chart, page=page, by_curator=is_play_test
        )
        return Response(describe_opening(attempt), 201 if is_new else 200)


class AttemptView(APIView):
    class RankedAttemptSerializer(AttemptSerializer):
        rank = serializers.IntegerField(
            allow_null=True, help_text="The rank that the accepted time takes, or would take."
        )

    @extend_schema(responses=RankedAttemptSerializer)
    def get(self, request: Request, attempt_id: UUID) -> Response:
        """How an attempt stands."""
        attempt = own_attempt(request, attempt_id)
        answer = describe_attempt(attempt)
        rank = answer["claim"]["rank"] if answer["claim"] else rank_if_claimed(attempt)
        return Response(answer | {"rank": rank})


class FinishView(APIView):
    class FinishSerializer(Shape):
        elapsed_ms = serializers.IntegerField(min_value=0, max_value=LARGEST_SAFE_INTEGER)
        moves = MovesField(help_text="Each is [ms, cell, number or null].")
        interrupted = serializers.BooleanField()
        discontinuous = serializers.BooleanField()

        def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
            if attrs["moves"] and attrs["moves"][-1][0] > attrs["elapsed_ms"]:
                raise serializers.ValidationError({"moves": "A move comes after elapsed_ms."})
            return attrs

    class AcceptedSerializer(Shape):
        time_ms = serializers.IntegerField()
        late = serializers.BooleanField()

    @extend_schema(
        request=FinishSerializer, responses={200: AcceptedSerializer, 422: ErrorSerializer}
    )
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """Send the first solve. A repeat gets the same answer.

        The code of a 422 is `assisted`, `interrupted`, `discontinuous` or `wrong_solution`.
        """
        request.data  # noqa: B018  # The clock stops once the whole log is here, not before.
        arrived_at = timezone.now()
        attempt = own_attempt(request, attempt_id)
        body = read_body(request, self.FinishSerializer, rules=attempt.chart.grid.rules)
        finish_attempt(
            attempt=attempt,
            moves=body["moves"],
            browser_ms=body["elapsed_ms"],
            flags=frozenset(flag for flag in Flag if body.get(flag)),
            arrived_at=arrived_at,
        )
        if attempt.reason:
            raise TimeStaysLocal(attempt.reason)
        return Response({"time_ms": attempt.time_ms, "late": attempt.late})


class ClaimView(APIView):
    @extend_schema(request=None, responses={201: ClaimSerializer, 409: ErrorSerializer})
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """Put an accepted solve on the board under the account's name. A guest gets a 403."""
        return Response(describe_claim(claim_time(attempt=own_attempt(request, attempt_id))), 201)
