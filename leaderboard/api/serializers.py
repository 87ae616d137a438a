"""What the calls share. Views build plain dicts, which serializers describe for the schema."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request

from leaderboard.api.parsing import read_query
from summandum_site.base.paging import rows_on

Serializer = serializers.Serializer[Any]


class PageSerializer(Serializer):
    page = serializers.IntegerField(min_value=1, max_value=10**7, default=1)


def page_number(request: Request) -> int:
    number: int = read_query(request, PageSerializer)["page"]
    return number


class PagedSerializer(Serializer):
    count = serializers.IntegerField()
    next = serializers.URLField(allow_null=True)


def describe_page(request: Request, rows: Iterable[Any], number: int, count: int) -> dict[str, Any]:
    has_next = rows_on(number).stop < count
    return {
        "results": [asdict(row) for row in rows],
        "count": count,
        "next": request.build_absolute_uri(f"?page={number + 1}") if has_next else None,
    }
