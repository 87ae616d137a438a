"""What members call. The host's calls are in `host_api`."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.serializers import (
    OPENED_OR_CONFLICT,
    OpenSerializer,
    answer_opening,
)
from leaderboard.events import membership, playing
from leaderboard.events.models import Event
from leaderboard.events.refusals import NotMember
from leaderboard.events.serializers import EventSerializer
from leaderboard.events.state import event_for, find_event
from leaderboard.rooms.api import NicknameSerializer, RenameMemberView, RoomCall
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import ensure_player, find_player, require_player

EVENT_OR_CONFLICT = {200: EventSerializer, 409: ErrorSerializer}


class EventCall(RoomCall):
    def find(self, code: str) -> Event:
        return find_event(code)

    def describe(self, code: str, player: Player | None) -> dict[str, Any]:
        return event_for(find_event(code), player)


class EventView(EventCall):
    @extend_schema(responses={200: EventSerializer, 403: ErrorSerializer})
    def get(self, request: Request, code: str) -> Response:
        """An event and its table, for members and the host. Its socket is /ws/events/{code}/."""
        return Response(self.describe(code, find_player(request)))


class JoinEventView(EventCall):
    @extend_schema(request=NicknameSerializer, responses=EVENT_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Join. The code of a 409 is `nickname_taken`, `door_closed`, `closed` or `full`."""
        event, body = self.find(code), read_body(request, NicknameSerializer)
        player = ensure_player(request)
        membership.join(event=event, player=player, **body)
        return Response(self.describe(code, player))


class ResumeView(EventCall):
    class ResumeSerializer(Serializer):
        personal_code = serializers.CharField(max_length=50)

        def validate_personal_code(self, typed: str) -> str:
            return "".join(filter(str.isalnum, typed)).lower()

    @extend_schema(request=ResumeSerializer, responses=EVENT_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Take over a guest's row, attempts and saves from another browser.

        The code of a 409 is `unknown_code` or `already_in`.
        """
        event, body = self.find(code), read_body(request, self.ResumeSerializer)
        player = ensure_player(request)
        membership.resume(event=event, player=player, **body)
        return Response(self.describe(code, player))


class LeaveEventView(EventCall):
    @extend_schema(request=None, responses={204: None, 409: ErrorSerializer})
    def post(self, request: Request, code: str) -> Response:
        """Leave, before having begun a chart."""
        membership.leave(event=self.find(code), player=require_player(request, NotMember))
        return Response(status=204)


@extend_schema_view(post=extend_schema(request=NicknameSerializer, responses=EVENT_OR_CONFLICT))
class RenameEntrantView(EventCall, RenameMemberView):
    pass


class EventAttemptView(EventCall):
    @extend_schema(request=OpenSerializer, responses=OPENED_OR_CONFLICT)
    def post(self, request: Request, code: str, number: int) -> Response:
        """Get a chart's clues, which starts its clock. Finish as with any attempt.

        The code of a 409 is `not_begun` or `closed`.
        """
        page = read_body(request, OpenSerializer)["page"]
        player = require_player(request, NotMember)
        found = playing.round_to_open(code, number, player)
        attempt, is_new = playing.open_chart(found=found, player=player, page=page)
        return answer_opening(attempt, is_new)
