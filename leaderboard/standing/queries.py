"""Query strings, read alike for a page and for its call in the API."""

from typing import Any

from django.http import QueryDict
from rest_framework import serializers

from leaderboard.api.attempts import LARGEST_SAFE_INTEGER
from leaderboard.api.shapes import Shape


class LocalTimeSerializer(Shape):
    time_ms = serializers.IntegerField(
        min_value=0,
        max_value=LARGEST_SAFE_INTEGER,
        required=False,
        help_text="A local time, to mark if the server holds none of the caller's.",
    )


def read_query(query: QueryDict, shape: type[Shape]) -> dict[str, Any]:
    serializer = shape(data=query)
    serializer.is_valid(raise_exception=True)
    data: dict[str, Any] = serializer.validated_data
    return data
