"""The calls that help a player, and so make an unfinished attempt assisted."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.translation import gettext
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.renderers import JSONRenderer
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.hints.saved import steps_as_json
from charts.hints.stages import describe_step
from charts.models import Origin
from game.hints import find_hint
from game.rules import Entries
from leaderboard.api.fields import EntriesField
from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.admission import chart_to_open, check_not_superseded, own_attempt
from leaderboard.attempts.opening import flag_attempt, open_attempt
from leaderboard.attempts.serializers import OpenedSerializer, describe_opening
from leaderboard.events import playing
from leaderboard.hints.serializers import StepSerializer
from leaderboard.models import Attempt
from leaderboard.refusals import Conflict
from leaderboard.verdict import Flag
from summandum_site.accounts.players import ensure_player, find_player


class EntriesSerializer(Serializer):
    entries = EntriesField(help_text="A number or null for each cell.")


def _read_entries(request: Request, attempt_id: UUID) -> tuple[Attempt, Entries]:
    attempt = own_attempt(request, attempt_id)
    check_not_superseded(attempt.chart)
    if attempt.chart.origin == Origin.EVENT:
        if not playing.allows_hints(attempt):
            raise Conflict(gettext("This event has no hints."), "no_hints")
    elif not attempt.chart.allows_hints:
        raise Conflict(gettext("Races and sprints have no hints."), "no_hints")
    return attempt, read_body(request, EntriesSerializer, rules=attempt.chart.grid.rules)["entries"]


def _note_help(attempt: Attempt) -> None:
    was_assisted = attempt.assisted
    flag_attempt(attempt=attempt, flag=Flag.ASSISTED)
    if attempt.chart.origin == Origin.EVENT and attempt.assisted != was_assisted:
        playing.note_change(attempt=attempt)


class HintView(APIView):
    rate_limit = "hint"

    @extend_schema(request=EntriesSerializer, responses={200: StepSerializer, 409: ErrorSerializer})
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """A wrong entry if there is one, else the simplest step that the entries force."""
        attempt, entries = _read_entries(request, attempt_id)
        step = find_hint(attempt.chart.grid, tuple(attempt.chart.solution), entries)
        if step is None:
            raise Conflict(gettext("These entries solve the chart."), "nothing_to_hint")
        _note_help(attempt)
        return Response(describe_step(attempt.chart.grid, step))


class NotesView(APIView):
    rate_limit = "hint"

    class NotesSerializer(Serializer):
        notes = serializers.ListField(child=serializers.ListField(child=serializers.IntegerField()))

    @extend_schema(
        request=EntriesSerializer, responses={200: NotesSerializer, 409: ErrorSerializer}
    )
    def post(self, request: Request, attempt_id: UUID) -> Response:
        """The numbers that each empty cell can still take. It counts as a hint."""
        attempt, entries = _read_entries(request, attempt_id)
        _note_help(attempt)
        return Response({"notes": attempt.chart.grid.candidates(entries)})


class OfflineView(APIView):
    class OfflineChartSerializer(OpenedSerializer):
        steps = StepSerializer(many=True)

    @extend_schema(request=None, responses={200: OfflineChartSerializer, 409: ErrorSerializer})
    def post(self, request: Request, slug: str) -> HttpResponse:
        """The clues and every explained step, for play with no network. The solve is not ranked."""
        chart, is_play_test = chart_to_open(slug, find_player(request))
        if not chart.can_be_taken_away:
            raise Conflict(gettext("Today’s daily chart cannot be saved for offline."), "not_today")
        # First, so that a call that gives up waiting for them costs the player nothing.
        steps = steps_as_json(chart)
        attempt, _ = open_attempt(
            player=ensure_player(request), chart=chart, page=None, by_curator=is_play_test
        )
        flag_attempt(attempt=attempt, flag=Flag.ASSISTED)
        # The steps are JSON already, and too many to read and write again for each caller.
        opening = JSONRenderer().render(describe_opening(attempt)).removesuffix(b"}")
        return HttpResponse(b'%b,"steps":%b}' % (opening, steps), content_type="application/json")
