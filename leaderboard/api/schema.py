from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import Direction
from rest_framework import serializers


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()


class SessionOrGuestScheme(SessionScheme):
    target_class = "leaderboard.api.access.SessionOrGuestAuthentication"


class SchemaWithErrors(AutoSchema):
    """Adds to each call the errors that any call can give."""

    def get_summary(self) -> str:
        """The first sentence of the view's docstring."""
        return self.get_description().partition("\n\n")[0].partition(". ")[0].removesuffix(".")

    def _get_response_bodies(self, direction: Direction = "response") -> dict[str, Any]:
        statuses = [400, 404, 503] if self.method == "GET" else [400, 403, 404, 413, 415, 429, 503]
        errors = {
            str(status): self._get_response_for_code(ErrorSerializer, str(status))  # type: ignore[no-untyped-call]
            for status in statuses
        }
        return dict(sorted((errors | super()._get_response_bodies(direction)).items()))
