"""Open, finish and claim."""

from contextlib import suppress
from datetime import datetime
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.fields import LARGEST_SAFE_INTEGER, MovesField
from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.admission import chart_to_open, own_attempt
from leaderboard.attempts.opening import open_attempt
from leaderboard.attempts.serializers import (
    OPENED,
    AttemptSerializer,
    OpenSerializer,
    answer_opening,
    describe_attempt,
)
from leaderboard.boards.claims import claim_time
from leaderboard.boards.ranking import rank_if_claimed
from leaderboard.boards.serializers import ClaimSerializer, describe_claim
from leaderboard.play.finishing import finish_attempt
from leaderboard.play.receipts import read_receipt, write_receipt
from leaderboard.refusals import OtherPlayer, SignedOut, TimeStaysLocal
from leaderboard.verdict import Flag
from summandum_site.accounts.players import ensure_player, find_player
from summandum_site.base.exchange import arrival_time


class OpenView(APIView):
    @extend_schema(request=OpenSerializer, responses=OPENED)
    def post(self, request: Request, slug: str) -> Response:
        """Get the clues, which starts the clock. Another `page` interrupts the attempt."""
        page = read_body(request, OpenSerializer)["page"]
        player = find_player(request)
        chart, is_play_test = chart_to_open(slug, player)
        attempt, is_new = open_attempt(
            player=player or ensure_player(request), chart=chart, page=page, by_curator=is_play_test
        )
        return answer_opening(attempt, is_new)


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
    class FinishSerializer(Serializer):
        elapsed_ms = serializers.IntegerField(min_value=0, max_value=LARGEST_SAFE_INTEGER)
        moves = MovesField(help_text="Each is [ms, cell, number or null].")
        interrupted = serializers.BooleanField()
        discontinuous = serializers.BooleanField()

        def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
            if attrs["moves"] and attrs["moves"][-1][0] > attrs["elapsed_ms"]:
                raise serializers.ValidationError({"moves": _("A move comes after elapsed_ms.")})
            return attrs

    class AcceptedSerializer(Serializer):
        time_ms = serializers.IntegerField()
        late = serializers.BooleanField()

    @extend_schema(
        request=FinishSerializer,
        parameters=[
            OpenApiParameter(
                "X-Receipt", location="header", description="The `receipt` of an earlier 403."
            )
        ],
        responses={200: AcceptedSerializer, 422: ErrorSerializer},
    )
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """Send the first solve. A repeat gets the same answer.

        The code of a 422 is `assisted`, `interrupted`, `discontinuous` or `wrong_solution`.
        """
        attempt = own_attempt(request, attempt_id)
        body = read_body(request, self.FinishSerializer, rules=attempt.chart.grid.rules)
        finish_attempt(
            attempt=attempt,
            moves=body["moves"],
            browser_ms=body["elapsed_ms"],
            flags=frozenset(flag for flag in Flag if body.get(flag)),
            arrived_at=_first_arrival(request, attempt_id, body["moves"]),
        )
        if attempt.reason:
            raise TimeStaysLocal(attempt.reason)
        return Response({"time_ms": attempt.time_ms, "late": attempt.late})

    def handle_exception(self, exc: Exception) -> Response:
        """The time that it takes to sign in again is no part of the solve."""
        response = super().handle_exception(exc)
        if isinstance(exc, SignedOut | OtherPlayer):
            with suppress(APIException):
                attempt_id, moves = self.kwargs["attempt_id"], _stated_moves(self.request)
                arrived_at = _first_arrival(self.request, attempt_id, moves)
                response.data["receipt"] = write_receipt(
                    attempt_id=attempt_id, moves=moves, arrived_at=arrived_at
                )
        return response


def _stated_moves(request: Request) -> object:
    return request.data.get("moves") if isinstance(request.data, dict) else None


def _first_arrival(request: Request, attempt_id: UUID, moves: object) -> datetime:
    receipt = request.headers.get("X-Receipt")
    earlier = read_receipt(receipt, attempt_id=attempt_id, moves=moves) if receipt else None
    return earlier or arrival_time()


class ClaimView(APIView):
    @extend_schema(request=None, responses={201: ClaimSerializer, 409: ErrorSerializer})
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """Put an accepted solve on the board under the account's name. A guest gets a 403."""
        return Response(describe_claim(claim_time(attempt=own_attempt(request, attempt_id))), 201)
