from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.fields import LARGEST_SAFE_INTEGER, UUIDTextField
from leaderboard.api.parsing import read_body
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.progress import progress_of
from leaderboard.play.local_progress import take_local_progress
from summandum_site.accounts.lifecycle import note_visit
from summandum_site.accounts.players import ensure_player, find_player, identify

MOST_REPORTED = 50


class MeView(APIView):
    class IdentitySerializer(Serializer):
        key = serializers.UUIDField(help_text="Names the player's storage in the browser.")
        name = serializers.CharField(allow_null=True, help_text="Null for a guest.")
        adopted = serializers.ListField(
            child=serializers.UUIDField(), help_text="The guests that joined on signing in."
        )

    @extend_schema(responses=IdentitySerializer)
    def get(self, request: Request) -> Response:
        """Who the caller is."""
        return Response(identify(request))


class VisitView(APIView):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request) -> Response:
        """Note a visit. A guest lasts a year from the last one."""
        if player := find_player(request):
            note_visit(player=player)
        return Response(status=204)


class ChartProgressSerializer(Serializer):
    slug = serializers.SlugField()
    state = serializers.ChoiceField(["begun", "solved"])
    time_ms = serializers.IntegerField(allow_null=True, help_text="The accepted time.")
    local_time_ms = serializers.IntegerField(allow_null=True)
    late = serializers.BooleanField(help_text="The finish came late, so the time is the server's.")


class LocalProgressSerializer(Serializer):
    slug = serializers.SlugField()
    state = serializers.ChoiceField(["begun", "solved"])
    local_time_ms = serializers.IntegerField(
        allow_null=True, min_value=0, max_value=LARGEST_SAFE_INTEGER
    )


class ProgressView(APIView):
    class ProgressSerializer(Serializer):
        results = ChartProgressSerializer(many=True)

    class ProgressReportSerializer(Serializer):
        page = UUIDTextField(help_text="A random id of this page load.")
        charts = serializers.ListField(child=LocalProgressSerializer(), max_length=MOST_REPORTED)

    @extend_schema(responses=ProgressSerializer)
    def get(self, request: Request) -> Response:
        """Every shelf chart that the caller has opened in play."""
        progress = progress_of(find_player(request))
        results = [
            {
                "slug": slug,
                "state": p.state,
                "time_ms": p.time_ms,
                "local_time_ms": p.local_time_ms,
                "late": p.is_late,
            }
            for slug, p in progress.items()
        ]
        return Response({"results": results})

    @extend_schema(request=ProgressReportSerializer, responses={204: None})
    def post(self, request: Request) -> Response:
        """Add progress that only the browser has. Its times stay local, and replace none.

        A chart that the caller cannot open is passed over.
        """
        body = read_body(request, self.ProgressReportSerializer)
        player = ensure_player(request)
        for chart in body["charts"]:
            take_local_progress(
                player=player,
                slug=chart["slug"],
                page=body["page"],
                is_solved=chart["state"] == "solved",
                time_ms=chart["local_time_ms"],
            )
        return Response(status=204)
