from dataclasses import asdict

from django.conf import settings
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.models import Shelf
from charts.revision import atlas_revision
from leaderboard.api.board_cache import Cached
from leaderboard.api.fields import LARGEST_SAFE_INTEGER
from leaderboard.api.parsing import read_query
from leaderboard.api.serializers import (
    PagedSerializer,
    PageSerializer,
    Serializer,
    describe_page,
    page_number,
)
from leaderboard.boards.chart_boards import find_released_chart
from leaderboard.boards.histogram import histogram_of
from leaderboard.boards.records import RecordBoard
from leaderboard.boards.revisions import chart_revision, shelf_revision
from leaderboard.boards.serializers import PlaceSerializer
from leaderboard.boards.shelf_boards import ShelfBoard
from leaderboard.boards.sprint_boards import ResultBoard
from summandum_site.accounts.players import GUEST_COOKIE, find_player

ACCOUNTS = (settings.SESSION_COOKIE_NAME,)


class LocalTimeSerializer(Serializer):
    time_ms = serializers.IntegerField(
        min_value=0,
        max_value=LARGEST_SAFE_INTEGER,
        required=False,
        help_text="A local time, to mark if the server holds none of the caller's.",
    )


class MarkSerializer(Serializer):
    time_ms = serializers.IntegerField()
    bar = serializers.IntegerField(help_text="The index of the bar that it falls in.")
    listed = serializers.BooleanField(help_text="Whether the bars count it.")
    slower = serializers.IntegerField(help_text="How many listed times are slower.")


class HistogramView(APIView):
    cached = Cached(chart_revision, unless_cookies=(*ACCOUNTS, GUEST_COOKIE))

    class HistogramSerializer(Serializer):
        count = serializers.IntegerField()
        bar_ms = serializers.IntegerField(help_text="The width of a bar. The first starts at 0.")
        bars = serializers.ListField(
            child=serializers.IntegerField(), help_text="The last holds all slower times too."
        )
        yours = MarkSerializer(allow_null=True)

    @extend_schema(parameters=[LocalTimeSerializer], responses=HistogramSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """How a chart's listed times are spread, with the caller's marked."""
        local_ms = read_query(request, LocalTimeSerializer).get("time_ms")
        chart = find_released_chart(slug)
        return Response(asdict(histogram_of(chart, find_player(request), local_ms)))


def answer_with_page(request: Request, board: ShelfBoard | RecordBoard | ResultBoard) -> Response:
    number, own = page_number(request), board.row_of(find_player(request))
    page = describe_page(request, board.page(number), number, board.count())
    return Response(page | {"yours": own and asdict(own)})


class ShelfRowSerializer(PlaceSerializer):
    charts = serializers.IntegerField()
    total_ms = serializers.IntegerField()


class ShelfBoardView(APIView):
    cached = Cached(shelf_revision, unless_cookies=ACCOUNTS)

    class ShelfBoardSerializer(PagedSerializer):
        results = ShelfRowSerializer(many=True)
        yours = ShelfRowSerializer(allow_null=True)

    @extend_schema(parameters=[PageSerializer], responses=ShelfBoardSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """A shelf's players, 20 a page: most charts claimed, least total time, older account."""
        shelf = get_object_or_404(Shelf.objects.published(), slug=slug)
        return answer_with_page(request, ShelfBoard(shelf))


class HolderSerializer(PlaceSerializer):
    records = serializers.IntegerField()


class RecordsView(APIView):
    cached = Cached(atlas_revision, unless_cookies=ACCOUNTS)

    class RecordBoardSerializer(PagedSerializer):
        results = HolderSerializer(many=True)
        yours = HolderSerializer(allow_null=True)

    @extend_schema(parameters=[PageSerializer], responses=RecordBoardSerializer)
    def get(self, request: Request) -> Response:
        """Who holds the most records on shelf and daily charts, 20 a page.

        Of equals, whoever claimed their latest record earlier comes first.
        """
        return answer_with_page(request, RecordBoard())
