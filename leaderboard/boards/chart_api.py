from django.http import Http404
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.models import RANKED_ORIGINS
from leaderboard.api.board_cache import Cached
from leaderboard.api.serializers import (
    PagedSerializer,
    PageSerializer,
    describe_page,
    page_number,
)
from leaderboard.boards import ranking
from leaderboard.boards.chart_boards import summary_of
from leaderboard.boards.revisions import chart_revision
from leaderboard.boards.serializers import ClaimSerializer, RowSerializer, describe_claim
from summandum_site.accounts.players import require_player
from summandum_site.base.paging import rows_on


class LeaderboardView(APIView):
    authentication_classes = ()
    cached = Cached(chart_revision)

    class LeaderboardSerializer(PagedSerializer):
        results = RowSerializer(many=True)

    @extend_schema(parameters=[PageSerializer], responses=LeaderboardSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A chart's fastest times, 20 a page. The same for everyone."""
        number = page_number(request)
        if (board := summary_of(slug)) is None:
            raise Http404
        has_rows = rows_on(number).start < board.claims
        rows = ranking.page_of(board.chart_id, number) if has_rows else []
        return Response(describe_page(request, rows, number, board.claims))


class OwnClaimView(APIView):
    @extend_schema(responses=ClaimSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """The caller's own claim on a chart, with its rank."""
        # A chart that has been claimed is released, so its status need not be asked.
        times = require_player(request).times.filter(chart__origin__in=RANKED_ORIGINS)
        return Response(describe_claim(get_object_or_404(times, chart__slug=slug)))
