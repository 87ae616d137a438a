from copy import deepcopy
from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers

READING_ERRORS = (400, 404, 503)
WRITING_ERRORS = (*READING_ERRORS, 403, 408, 413, 415, 429)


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

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        if (operation := super().get_operation(*args, **kwargs)) is None:
            return None
        shape = self.resolve_serializer(ErrorSerializer(), "response").ref
        error = {"content": {"application/json": {"schema": shape}}, "description": ""}
        statuses = READING_ERRORS if self.method == "GET" else WRITING_ERRORS
        responses = {str(status): deepcopy(error) for status in statuses} | operation["responses"]
        return operation | {"responses": dict(sorted(responses.items()))}
