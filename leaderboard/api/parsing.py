from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser
from rest_framework.request import Request
from rest_framework.serializers import Serializer


class ShallowJSONParser(JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        try:
            return super().parse(*args, **kwargs)
        except RecursionError:
            raise ParseError(_("The body is nested too deeply.")) from None


def read_body(
    request: Request, serializer: type[Serializer[Any]], **context: Any
) -> dict[str, Any]:
    return _validated(serializer(data=request.data, context=context))


def read_query(request: Request, serializer: type[Serializer[Any]]) -> dict[str, Any]:
    return _validated(serializer(data=request.query_params))


def _validated(serializer: Serializer[Any]) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    data: dict[str, Any] = serializer.validated_data
    return data
