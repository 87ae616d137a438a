from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from game.grid import Grade
from game.kinds import KINDS
from leaderboard.api.serializers import Serializer


class EventChartSerializer(Serializer):
    kind = serializers.ChoiceField(list(KINDS))
    rows = serializers.IntegerField()
    columns = serializers.IntegerField()
    grade = serializers.ChoiceField([grade.value for grade in Grade])


class EventCellSerializer(Serializer):
    state = serializers.ChoiceField(
        ["begun", "solved", "late"], help_text="A late finish came after the closing."
    )
    time_ms = serializers.IntegerField(allow_null=True, help_text="By the server’s clock.")
    hint = serializers.BooleanField()
    reload = serializers.BooleanField(help_text="It was opened again before it was solved.")


@extend_schema_field(EventCellSerializer)
class CellField(serializers.DictField):
    """The schema would drop the `allow_null` of a serializer in a list."""


class EventMemberSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    host = serializers.BooleanField()
    looked = serializers.BooleanField(help_text="A host who looked first, and so has no place.")
    place = serializers.IntegerField(allow_null=True)
    solved = serializers.IntegerField()
    total_ms = serializers.IntegerField(help_text="Of the solved charts.")
    charts = serializers.ListField(child=CellField(allow_null=True))


class PersonalCodeSerializer(Serializer):
    id = serializers.IntegerField()
    code = serializers.SlugField()


class RemovedMemberSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class EventSerializer(Serializer):
    """An event as it stands."""

    code = serializers.SlugField()
    revision = serializers.IntegerField(help_text="The higher of two is the later state.")
    title = serializers.CharField()
    time_zone = serializers.CharField(help_text="The host’s.")
    opens_at = serializers.DateTimeField()
    closes_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(help_text="When it is removed.")
    hints = serializers.BooleanField()
    door_open = serializers.BooleanField()
    host_has_looked = serializers.BooleanField()
    charts = EventChartSerializer(many=True, help_text="Numbered from 1.")
    members = EventMemberSerializer(many=True, help_text="By place.")
    you = serializers.IntegerField(allow_null=True, help_text="The caller, among the members.")
    is_host = serializers.BooleanField()
    personal_codes = PersonalCodeSerializer(
        many=True, help_text="A guest is told their own, and the host every guest’s."
    )
    removed = RemovedMemberSerializer(many=True, help_text="Only the host is told.")
    now = serializers.DateTimeField(help_text="The server’s clock.")
