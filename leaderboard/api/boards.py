from dataclasses import asdict

from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.models import Chart
from leaderboard import ranking
from leaderboard.api.shapes import ClaimSerializer, Shape, describe_claim
from leaderboard.boards import own_time, summary_of
from summandum_site.accounts.players import find_player


class PageSerializer(Shape):
    page = serializers.IntegerField(min_value=1, max_value=10**7, default=1)


def page_number(request: Request) -> int:
    query = PageSerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    number: int = query.validated_data["page"]
    return number


class RowSerializer(Shape):
    rank = serializers.IntegerField()
    id = serializers.IntegerField(help_text="Names the time in a replay or a report.")
    name = serializers.CharField()
    time_ms = serializers.IntegerField()


class LeaderboardView(APIView):
    authentication_classes = ()

    class LeaderboardSerializer(Shape):
        results = RowSerializer(many=True)
        count = serializers.IntegerField()
        next = serializers.URLField(allow_null=True)

    @extend_schema(parameters=[PageSerializer], responses=LeaderboardSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A chart's fastest times, 20 a page. The same for everyone."""
        number = page_number(request)
        if (board := summary_of(slug)) is None:
            raise Http404
        left = board.claims - (number - 1) * ranking.PAGE_SIZE
        rows = ranking.page_of(board.chart_id, number) if left > 0 else []
        has_next = left > ranking.PAGE_SIZE
        return Response(
            {
                "results": [asdict(row) for row in rows],
                "count": board.claims,
                "next": request.build_absolute_uri(f"?page={number + 1}") if has_next else None,
            }
        )


class StandingView(APIView):
    @extend_schema(responses=ClaimSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """The caller's own claim on a chart, with its rank."""
        chart = get_object_or_404(Chart.objects.released().without_clues(), slug=slug)
        time = own_time(chart, find_player(request))
        if time is None:
            raise Http404
        return Response(describe_claim(time))
