from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.catalogue import Catalogue, Entry, current_catalogue
from game.grid import Grade
from game.kinds import KINDS
from leaderboard.api.serializers import Serializer
from summandum_site.base.languages import cache_per_language


class ShelvedChartSerializer(Serializer):
    slug = serializers.SlugField()
    size = serializers.IntegerField(help_text="The larger of rows and columns.")
    rows = serializers.IntegerField()
    columns = serializers.IntegerField()
    grade = serializers.ChoiceField([grade.value for grade in Grade], allow_null=True)


class ShelfSerializer(Serializer):
    slug = serializers.SlugField()
    title = serializers.CharField()
    kind = serializers.ChoiceField(list(KINDS))
    charts = ShelvedChartSerializer(many=True)


def _describe_chart(entry: Entry) -> dict[str, Any]:
    sizes = {"size": max(entry.rows, entry.columns), "rows": entry.rows, "columns": entry.columns}
    return {"slug": entry.slug, **sizes, "grade": entry.grade or None}


@cache_per_language(1)
def _describe_shelves(catalogue: Catalogue) -> list[dict[str, Any]]:
    return [
        {
            "slug": shelf.slug,
            "title": shelf.title,
            "kind": shelf.kind,
            "charts": [_describe_chart(entry) for entry in shelf.entries],
        }
        for shelf in catalogue.published
    ]


class ShelvesView(APIView):
    authentication_classes = ()

    @extend_schema(responses=ShelfSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The published shelves and their charts, in order."""
        return Response(_describe_shelves(current_catalogue()))
