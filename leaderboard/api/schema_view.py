from threading import Lock
from typing import Any

from django.conf import settings
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api.board_cache import Cached

# The generator loads its extensions as it goes, and fails if another is doing the same.
_generating = Lock()


class SchemaView(SpectacularAPIView):
    cached = Cached(lambda: settings.RELEASE)

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        with _generating:
            response: Response = super().get(request, *args, **kwargs)  # type: ignore[no-untyped-call]
        return response
