"""The schema of a hint, which `charts.hints.stages` builds as plain dicts."""

from rest_framework import serializers

from charts.wording.marks import COLOURS
from leaderboard.api.serializers import Serializer


class MarkedGroupSerializer(Serializer):
    group = serializers.IntegerField()
    colour = serializers.ChoiceField([colour.code for colour in COLOURS])
    mark = serializers.CharField()


class MarkedCellSerializer(Serializer):
    cell = serializers.IntegerField()
    mark = serializers.CharField()


class CandidatesSerializer(Serializer):
    cell = serializers.IntegerField()
    left = serializers.ListField(child=serializers.IntegerField())
    struck = serializers.ListField(child=serializers.IntegerField())


class SupposedSerializer(Serializer):
    cell = serializers.IntegerField()
    number = serializers.IntegerField()


class StageSerializer(Serializer):
    kind = serializers.CharField(help_text="look, idea, link or answer.")
    text = serializers.CharField(help_text="It points at the board by colours and marks.")
    spoken = serializers.CharField(help_text="The same, by clues and places.")
    groups = MarkedGroupSerializer(many=True, required=False)
    cells = MarkedCellSerializer(many=True, required=False)
    candidates = CandidatesSerializer(many=True, required=False)
    supposed = SupposedSerializer(many=True, required=False)
    shaded = serializers.ListField(child=serializers.IntegerField(), required=False)
    is_key = serializers.BooleanField(required=False, help_text="A long hint's turning point.")


class StepSerializer(Serializer):
    cell = serializers.IntegerField()
    value = serializers.IntegerField(allow_null=True, help_text="Null for a wrong entry.")
    idea = serializers.CharField()
    explanation = serializers.CharField(help_text="The whole hint, for a reader with no board.")
    groups = serializers.ListField(
        child=serializers.IntegerField(), help_text="The groups that the step rests on."
    )
    stages = StageSerializer(many=True)
