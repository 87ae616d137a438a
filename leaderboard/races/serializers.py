from rest_framework import serializers

from game.grid import Grade
from game.kinds import KINDS
from leaderboard.api.serializers import Serializer
from leaderboard.races.models import Stage


class SeatSerializer(Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()
    guest = serializers.BooleanField(help_text="The name is no account’s.")
    nicknamed = serializers.BooleanField(help_text="The name was chosen for this room.")
    deleted = serializers.BooleanField(help_text="Was placed, then deleted their account.")
    filled = serializers.IntegerField(help_text="How many cells hold a number.")
    place = serializers.IntegerField(allow_null=True)
    time_ms = serializers.IntegerField(
        allow_null=True, help_text="From the end of the countdown to the finish's arrival."
    )
    away = serializers.BooleanField(help_text="Has stopped reporting.")
    returned = serializers.BooleanField(help_text="Reloaded or dropped out, and came back.")
    gave_up = serializers.BooleanField(help_text="Also true for a player who timed out.")
    timed_out = serializers.BooleanField(help_text="Stayed away until the race was ended.")


class RoomSerializer(Serializer):
    """A race as it stands."""

    code = serializers.SlugField()
    kind = serializers.ChoiceField(list(KINDS))
    size = serializers.IntegerField(help_text="The larger of rows and columns.")
    rows = serializers.IntegerField()
    columns = serializers.IntegerField()
    grade = serializers.ChoiceField([grade.value for grade in Grade])
    revision = serializers.IntegerField(help_text="The higher of two is the later state.")
    cell_count = serializers.IntegerField()
    starts_at = serializers.DateTimeField(allow_null=True, help_text="The end of the countdown.")
    over = serializers.BooleanField(help_text="Everyone has finished or given up.")
    chart = serializers.SlugField(allow_null=True, help_text="Once over, it is a free chart.")
    rematch = serializers.SlugField(allow_null=True, help_text="The code of the next room.")
    rematch_stage = serializers.ChoiceField(
        [stage.value for stage in Stage], allow_null=True, help_text="Only `open` can be joined."
    )
    host = serializers.IntegerField(allow_null=True, help_text="The seat that may start the race.")
    full = serializers.BooleanField(help_text="No seat is left for a newcomer.")
    awaited = serializers.IntegerField(
        allow_null=True, help_text="In a rematch’s lobby, the last race’s players yet to come."
    )
    seats = SeatSerializer(many=True)
    you = serializers.IntegerField(allow_null=True, help_text="The caller's seat.")
    removed = serializers.BooleanField(help_text="The host has removed the caller.")
    claimable = serializers.UUIDField(
        allow_null=True, help_text="The caller's attempt, if it has an accepted, unclaimed time."
    )
    now = serializers.DateTimeField(help_text="The server's clock.")
