from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.games import GAMES
from charts.models import Origin
from charts.pool.supply import take_chart
from game.grid import Grade
from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.shapes import Shape
from summandum_site.accounts.players import spend_as_player


class ChoiceSerializer(Shape):
    """A game, a size and a grade that the pool keeps."""

    kind = serializers.ChoiceField(list(GAMES))
    size = serializers.IntegerField()
    grade = serializers.ChoiceField([grade.value for grade in Grade])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["size"] not in (sizes := GAMES[attrs["kind"]].sizes):
            raise serializers.ValidationError({"size": f"Choose {', '.join(map(str, sizes))}."})
        return attrs | {"grade": Grade(attrs["grade"])}


class FreePlayView(APIView):
    class NewChartSerializer(Shape):
        slug = serializers.SlugField()

    @extend_schema(
        request=ChoiceSerializer, responses={201: NewChartSerializer, 409: ErrorSerializer}
    )
    def post(self, request: Request) -> Response:
        """A new chart, which anyone with its slug can play. The call waits while it is made."""
        choice = read_body(request, ChoiceSerializer)
        spend_as_player("new_chart", request)
        return Response({"slug": take_chart(**choice, origin=Origin.FREE).slug}, 201)
