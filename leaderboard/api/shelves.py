from collections import defaultdict
from functools import lru_cache
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.models import Chart, Shelf
from charts.revision import atlas_revision
from game.grid import Grade
from game.kinds import KINDS
from leaderboard.api.shapes import Shape


class ShelvedChartSerializer(Shape):
    slug = serializers.SlugField()
    size = serializers.IntegerField(help_text="The larger of rows and columns.")
    rows = serializers.IntegerField()
    columns = serializers.IntegerField()
    grade = serializers.ChoiceField([grade.value for grade in Grade], allow_null=True)


class ShelfSerializer(Shape):
    slug = serializers.SlugField()
    title = serializers.CharField()
    kind = serializers.ChoiceField(list(KINDS))
    charts = ShelvedChartSerializer(many=True)


@lru_cache(maxsize=1)
def _describe_shelves(revision: str) -> list[dict[str, Any]]:
    charts = defaultdict(list)
    shelved = Chart.objects.published().exclude(shelf=None)
    for shelf_id, slug, rows, columns, grade in shelved.values_list(
        "shelf_id", "slug", "rows", "columns", "grade"
    ):
        sizes = {"size": max(rows, columns), "rows": rows, "columns": columns}
        charts[shelf_id].append({"slug": slug, **sizes, "grade": grade or None})
    return [
        {"slug": shelf.slug, "title": shelf.title, "kind": shelf.kind, "charts": charts[shelf.pk]}
        for shelf in Shelf.objects.published()
    ]


class ShelvesView(APIView):
    authentication_classes = ()

    @extend_schema(responses=ShelfSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The published shelves and their charts, in order."""
        return Response(_describe_shelves(atlas_revision()))
