"""What a host calls."""

from collections.abc import Callable

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.events import hosting, membership
from leaderboard.events.api import EVENT_OR_CONFLICT, EventCall
from leaderboard.events.plans import NewEventSerializer, PlanSerializer
from leaderboard.events.serializers import EventSerializer
from leaderboard.refusals import AccountNeeded
from leaderboard.rooms.api import RemoveMemberView
from leaderboard.rooms.refusals import NotHost
from summandum_site.accounts.players import account_of, require_player, spend_as_player


class EventsView(EventCall):
    @extend_schema(
        request=NewEventSerializer, responses={201: EventSerializer, 409: ErrorSerializer}
    )
    def post(self, request: Request) -> Response:
        """Host an event, as an account. The call waits while its charts are made."""
        if not request.user.is_authenticated:
            raise AccountNeeded(_("Sign up or in to host an event."))
        plan, host = read_body(request, NewEventSerializer), account_of(request)
        spend_as_player("new_event", request)
        return Response(self.describe(hosting.host_event(host=host, **plan).code, host), 201)


class HostCall(EventCall):
    def act(
        self, request: Request, code: str, act: Callable[..., None], **more: object
    ) -> Response:
        event, player = self.find(code), require_player(request, NotHost)
        act(event=event, by=player, **more)
        return Response(self.describe(code, player))


class PlanView(HostCall):
    @extend_schema(request=PlanSerializer, responses=EventSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Change the title and times. An opening that has passed stays."""
        event = self.find(code)
        # First, or a refusal of the times would tell a stranger about the event's.
        if not event.is_managed_by(require_player(request, NotHost)):
            raise NotHost
        plan = read_body(request, PlanSerializer, event=event)
        return self.act(request, code, hosting.replan, **plan)


class OpenNowView(HostCall):
    @extend_schema(request=None, responses=EventSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Bring the opening forward to now."""
        return self.act(request, code, hosting.open_now)


class CloseNowView(HostCall):
    @extend_schema(request=None, responses=EVENT_OR_CONFLICT)
    def post(self, request: Request, code: str) -> Response:
        """Bring the closing forward to now."""
        return self.act(request, code, hosting.close_now)


class DoorView(HostCall):
    class DoorSerializer(Serializer):
        is_open = serializers.BooleanField()

    @extend_schema(request=DoorSerializer, responses=EventSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Close the door to newcomers, or open it again."""
        return self.act(request, code, hosting.set_door, **read_body(request, self.DoorSerializer))


class LookView(HostCall):
    @extend_schema(request=None, responses=EventSerializer)
    def post(self, request: Request, code: str) -> Response:
        """Let the host open the charts at any time. The host then has no place."""
        return self.act(request, code, hosting.look_at_charts)


class CancelView(HostCall):
    @extend_schema(request=None, responses={204: None, 409: ErrorSerializer})
    def post(self, request: Request, code: str) -> Response:
        """Remove an event in which no other member has begun a chart."""
        hosting.cancel(event=self.find(code), by=require_player(request, NotHost))
        return Response(status=204)


@extend_schema_view(post=extend_schema(request=None, responses=EVENT_OR_CONFLICT))
class RemoveEntrantView(EventCall, RemoveMemberView):
    pass


class ReadmitView(HostCall):
    @extend_schema(request=None, responses=EVENT_OR_CONFLICT)
    def post(self, request: Request, code: str, member_id: int) -> Response:
        """Undo a removal."""
        return self.act(request, code, membership.readmit, member_id=member_id)
