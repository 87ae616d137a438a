from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.games import GAMES
from charts.models import Origin
from charts.pool.supply import take_chart
from game.errors import ChartError
from game.grid import Grade
from game.sizes import Size, read_size
from leaderboard.api.fields import check_offered
from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from summandum_site.accounts.players import spend_as_player


@extend_schema_field({"oneOf": [{"type": "integer"}, {"type": "string", "example": "11x17"}]})
class SizeField(serializers.Field[Size, object, str, Any]):
    def to_internal_value(self, data: object) -> Size:
        try:
            return read_size(str(data))
        except ChartError:
            return serializers.IntegerField().to_internal_value(str(data))

    def to_representation(self, value: Size) -> str:
        return str(value)


class ChoiceSerializer(Serializer):
    """A game, a size and a grade that the pool keeps."""

    kind = serializers.ChoiceField(list(GAMES))
    size = SizeField(help_text="A number for a square, or columns by rows.")
    grade = serializers.ChoiceField([grade.value for grade in Grade])

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        game = GAMES[attrs["kind"]]
        check_offered(attrs, "size", game.sizes)
        check_offered(attrs, "grade", game.grid.grades)
        return attrs | {"grade": Grade(attrs["grade"])}


class FreePlayView(APIView):
    class NewChartSerializer(Serializer):
        slug = serializers.SlugField()

    @extend_schema(
        request=ChoiceSerializer, responses={201: NewChartSerializer, 409: ErrorSerializer}
    )
    def post(self, request: Request) -> Response:
        """A new chart, which anyone with its slug can play. The call waits while it is made."""
        choice = read_body(request, ChoiceSerializer)
        spend_as_player("new_chart", request)
        return Response({"slug": take_chart(**choice, origin=Origin.FREE).slug}, 201)
