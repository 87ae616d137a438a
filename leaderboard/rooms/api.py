"""The calls that every kind of room has. A kind's own subclasses say how to find and show it."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.parsing import read_body
from leaderboard.api.serializers import Serializer
from leaderboard.rooms import members
from leaderboard.rooms.models import Room
from leaderboard.rooms.refusals import NotHost
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import MOST_CODE_POINTS, clean_name
from summandum_site.accounts.players import require_player


class NicknameField(serializers.CharField):
    """As fit as an account's name."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=MOST_CODE_POINTS, **options)

    def to_internal_value(self, data: Any) -> str:
        return clean_name(super().to_internal_value(data))


class NicknameSerializer(Serializer):
    nickname = NicknameField()


class RoomCall(APIView):
    def find(self, code: str) -> Room:
        raise NotImplementedError

    def describe(self, code: str, player: Player) -> dict[str, Any]:
        raise NotImplementedError


class RenameMemberView(RoomCall):
    def post(self, request: Request, code: str, member_id: int) -> Response:
        """Set a nickname: the host anybody's, and a member their own until the start.

        The code of a 409 is `nickname_taken`.
        """
        room, player = self.find(code), require_player(request, NotHost)
        nickname = read_body(request, NicknameSerializer)["nickname"]
        members.rename(room=room, by=player, member_id=member_id, nickname=nickname)
        return Response(self.describe(code, player))


class RemoveMemberView(RoomCall):
    def post(self, request: Request, code: str, member_id: int) -> Response:
        """For the host. The link does not let a removed member back in."""
        room, player = self.find(code), require_player(request, NotHost)
        members.remove(room=room, by=player, member_id=member_id)
        return Response(self.describe(code, player))
