from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.openapi import AutoSchema
from rest_framework import serializers


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()


class SessionOrGuestScheme(SessionScheme):
    target_class = "leaderboard.api.access.SessionOrGuestAuthentication"


class SchemaWithErrors(AutoSchema):
    """Adds to each call the errors that any call can give."""

    def get_response_serializers(self) -> Any:
        answers = super().get_response_serializers()
        if not isinstance(answers, dict):
            answers = {200: answers}
        statuses = [400, 404, 503] if self.method == "GET" else [400, 403, 404, 413, 415, 429, 503]
        return dict.fromkeys(statuses, ErrorSerializer) | answers
