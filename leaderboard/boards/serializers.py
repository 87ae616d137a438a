from typing import Any

from rest_framework import serializers

from leaderboard.api.serializers import Serializer
from leaderboard.boards.ranking import rank_of
from leaderboard.models import FastestTime


class PlaceSerializer(Serializer):
    rank = serializers.IntegerField()
    name = serializers.CharField()
    private = serializers.BooleanField(help_text="The player's profile is closed to others.")


class RowSerializer(PlaceSerializer):
    id = serializers.IntegerField(help_text="Names the time in a replay or a report.")
    time_ms = serializers.IntegerField()


class ClaimSerializer(Serializer):
    name = serializers.CharField()
    time_ms = serializers.IntegerField()
    rank = serializers.IntegerField(allow_null=True, help_text="Null while held or voided.")
    held = serializers.BooleanField()
    voided = serializers.BooleanField()


def describe_claim(time: FastestTime) -> dict[str, Any]:
    return {
        "name": time.player.name,
        "time_ms": time.time_ms,
        "rank": rank_of(time),
        "held": time.is_held,
        "voided": time.is_voided,
    }
