from django.http import Http404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.lessons import describe_exercise
from charts.pool import drills
from charts.pool.tasks import fill_pool
from leaderboard.api.parsing import read_body
from leaderboard.api.serializers import Serializer
from leaderboard.hints.serializers import StepSerializer
from leaderboard.learning.models import FIRST_CHART
from leaderboard.learning.progress import record, studies_of, topics_of
from summandum_site.accounts.players import ensure_player, find_player, spend_as_player
from summandum_site.base.celery import enqueue


class StudySerializer(Serializer):
    kind = serializers.CharField()
    topic = serializers.CharField(help_text="An idea, or `start` for the guided first chart.")
    finished_at = serializers.DateTimeField(allow_null=True)
    drills_solved = serializers.IntegerField()


class StudiesView(APIView):
    class StudiesSerializer(Serializer):
        studies = StudySerializer(many=True)

    @extend_schema(responses=StudiesSerializer)
    def get(self, request: Request) -> Response:
        """The caller's progress in each topic that they have any in."""
        return Response({"studies": studies_of(find_player(request))})


class StudyView(APIView):
    class AdvanceSerializer(Serializer):
        finished = serializers.BooleanField(default=False)
        drills_solved = serializers.IntegerField(
            default=0, min_value=0, max_value=100, help_text="Since the last call."
        )

    @extend_schema(request=AdvanceSerializer, responses=StudySerializer)
    def post(self, request: Request, kind: str, topic: str) -> Response:
        """Note a finished lesson, or solved drills. Nothing is ranked by them."""
        if topic not in topics_of(kind):
            raise Http404
        advance = read_body(request, self.AdvanceSerializer)
        study = record(
            player=ensure_player(request),
            kind=kind,
            topic=topic,
            finished_at=timezone.now() if advance["finished"] else None,
            drills_solved=advance["drills_solved"],
        )
        return Response(StudySerializer(study).data)


class DrillView(APIView):
    class DrillSerializer(Serializer):
        kind = serializers.CharField()
        rules = serializers.JSONField(help_text="As in an opened attempt.")
        layout = serializers.JSONField()
        entries = serializers.ListField(child=serializers.IntegerField(allow_null=True))
        solution = serializers.ListField(child=serializers.IntegerField())
        hint = StepSerializer()

    @extend_schema(request=None, responses=DrillSerializer)
    def post(self, request: Request, kind: str, topic: str) -> Response:
        """A new part-filled chart, on which this idea is the simplest step."""
        if topic == FIRST_CHART or topic not in topics_of(kind):
            raise Http404
        spend_as_player("drill", request)
        drill = drills.deal(kind, topic)
        enqueue(fill_pool)
        return Response(describe_exercise(drill.exercise, drill.solution))
