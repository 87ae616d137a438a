from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.serializers import (
    OPENED_OR_CONFLICT,
    OpenSerializer,
    answer_opening,
)
from leaderboard.free_play.api import ChoiceSerializer
from leaderboard.races import racing
from leaderboard.races.models import Race
from leaderboard.races.refusals import NotSeated
from leaderboard.races.serializers import RoomSerializer
from leaderboard.races.state import room_for
from leaderboard.refusals import Conflict
from leaderboard.rooms.api import (
    NicknameField,
    NicknameSerializer,
    RemoveMemberView,
    RenameMemberView,
    RoomCall,
)
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import (
    ensure_player,
    find_player,
    require_player,
    spend_as_player,
)

ROOM_OR_CONFLICT = {200: RoomSerializer, 409: ErrorSerializer}


def _race(code: str) -> Race:
    return Race.objects.current().select_related("chart").get(code=code)


class RacesView(APIView):
    @extend_schema(request=ChoiceSerializer, responses={201: RoomSerializer, 409: ErrorSerializer})
    def post(self, request: Request) -> Response:
        """Host a race. Anyone with its code can join or watch.

        The code of a 409 is `used_up`: this size and grade have no chart left that nobody has seen.
        """
        choice = read_body(request, ChoiceSerializer)
        spend_as_player("new_chart", request)
        player = ensure_player(request)
        race = racing.host_race(player=player, **choice)
        return Response(room_for(race.code, player), 201)


class RoomView(APIView):
    @extend_schema(responses=RoomSerializer)
    def get(self, request: Request, code: str) -> Response:
        """How a race stands. Poll it, or follow the socket at /ws/races/{code}/."""
        return Response(room_for(code, find_player(request)))


class JoinView(APIView):
    class SeatRequestSerializer(Serializer):
        nickname = NicknameField(required=False, allow_blank=True)

    @extend_schema(request=SeatRequestSerializer, responses=ROOM_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Take a seat, or come back after giving up.

        The code of a 409 is `begun`, `full` or `nickname_taken`.
        """
        race, body = _race(code), read_body(request, self.SeatRequestSerializer)
        player = ensure_player(request)
        racing.join(race=race, player=player, **body)
        return Response(room_for(code, player))


class RaceCall(RoomCall):
    def find(self, code: str) -> Race:
        return _race(code)

    def describe(self, code: str, player: Player) -> dict[str, Any]:
        return room_for(code, player)


@extend_schema_view(post=extend_schema(request=NicknameSerializer, responses=ROOM_OR_CONFLICT))
class RenameSeatView(RaceCall, RenameMemberView):
    pass


@extend_schema_view(post=extend_schema(request=None, responses=ROOM_OR_CONFLICT))
class RemoveSeatView(RaceCall, RemoveMemberView):
    pass


class LeaveView(APIView):
    @extend_schema(request=None, responses=RoomSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Free the seat, or give up once the race has been started."""
        race, player = _race(code), require_player(request, NotSeated)
        racing.leave(race=race, player=player)
        return Response(room_for(code, player))


class StartView(APIView):
    @extend_schema(request=None, responses=ROOM_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Begin the countdown. Only the host may, and only while a rival is not away."""
        race, player = _race(code), require_player(request, NotSeated)
        racing.start(race=race, player=player)
        return Response(room_for(code, player))


class RaceAttemptView(APIView):
    @extend_schema(request=OpenSerializer, responses=OPENED_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Get the clues, once the countdown has ended. Finish as with any attempt."""
        page = read_body(request, OpenSerializer)["page"]
        attempt, is_new = racing.open_chart(
            race=_race(code), player=require_player(request, NotSeated), page=page
        )
        return answer_opening(attempt, is_new)


class RaceProgressView(APIView):
    # A limit of its own, so that reports never use up what the finish needs.
    rate_limit = "race"

    class RaceProgressSerializer(Serializer):
        filled = serializers.IntegerField(min_value=0, required=False)

        def validate_filled(self, filled: int) -> int:
            if filled > (cell_count := self.context["cell_count"]):
                message = ngettext(
                    "The chart has %(count)s cell.", "The chart has %(count)s cells.", cell_count
                )
                raise serializers.ValidationError(message % {"count": cell_count})
            return filled

    @extend_schema(request=RaceProgressSerializer, responses=RoomSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Say how many cells are filled. Post every ten seconds, or be shown as away."""
        race, player = _race(code), require_player(request, NotSeated)
        body = read_body(request, self.RaceProgressSerializer, cell_count=len(race.chart.solution))
        racing.note_progress(race=race, player=player, filled=body.get("filled"))
        return Response(room_for(code, player))


class RematchView(APIView):
    @extend_schema(request=None, responses=ROOM_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Join the next room, and get its state. The first racer to be done and ask makes it."""
        race = _race(code)
        rematch = racing.current_rematch(race)
        if rematch is None:
            if racing.seat_of(race, require_player(request, NotSeated)).is_racing:
                raise Conflict(_("Finish this race, or give up, before the next."), "still_racing")
            spend_as_player("new_chart", request)
            rematch = racing.arrange_rematch(race=race)
        player = ensure_player(request)
        racing.join(race=rematch, player=player)
        return Response(room_for(rematch.code, player))
