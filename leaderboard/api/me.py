from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.shapes import Shape
from leaderboard.progress import progress_of
from summandum_site.accounts.lifecycle import note_visit
from summandum_site.accounts.players import find_player, identify


class MeView(APIView):
    class IdentitySerializer(Shape):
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


class ChartProgressSerializer(Shape):
    slug = serializers.SlugField()
    state = serializers.ChoiceField(["begun", "solved"])
    time_ms = serializers.IntegerField(allow_null=True)


class ProgressView(APIView):
    class ProgressSerializer(Shape):
        results = ChartProgressSerializer(many=True)

    @extend_schema(responses=ProgressSerializer)
    def get(self, request: Request) -> Response:
        """Every shelf chart that the caller has opened in play."""
        progress = progress_of(find_player(request))
        results = [
            {"slug": slug, "state": p.state, "time_ms": p.time_ms} for slug, p in progress.items()
        ]
        return Response({"results": results})
