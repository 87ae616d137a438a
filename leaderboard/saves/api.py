from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.fields import LARGEST_SAFE_INTEGER
from leaderboard.api.parsing import read_body, read_query
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.attempts.admission import own_attempt_at
from leaderboard.attempts.serializers import AttemptSerializer, describe_attempt
from leaderboard.models import Attempt
from leaderboard.saves.keeping import MOST_SAVES_A_CHART, grow_save, prefer_save, saves_at
from leaderboard.saves.models import TimedAction
from summandum_site.base.rate_limits import client_address, spend

LONGEST_WORD = 16


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= LARGEST_SAFE_INTEGER


def _is_word(value: object) -> bool:
    return type(value) is str and len(value) <= LONGEST_WORD and value.isascii() and value.isalpha()


def _is_edit(edit: object) -> bool:
    if type(edit) is not list or len(edit) != 3:
        return False
    target, entry, bits = edit
    is_entry = entry is None or _is_count(entry)
    return (_is_count(target) or _is_word(target)) and is_entry and _is_count(bits)


def _is_timed_action(item: object) -> bool:
    if type(item) is not list or len(item) != 2:
        return False
    ms, action = item
    return _is_count(ms) and (
        _is_word(action) or (type(action) is list and all(map(_is_edit, action)))
    )


@extend_schema_field({"type": "array", "items": {"type": "array", "items": {}}})
class ActionsField(serializers.Field[list[TimedAction], Any, Any, Any]):
    """Only the form is checked. The browser that reads a save holds it to the chart's rules."""

    def to_internal_value(self, data: Any) -> list[TimedAction]:
        if not isinstance(data, list):
            raise ValidationError("Expected a list of actions.")
        for index, item in enumerate(data):
            if not _is_timed_action(item):
                raise ValidationError({str(index): "An action is [ms, a word or a list of edits]."})
        return data


class SeenSaveSerializer(Serializer):
    id = serializers.SlugField(max_length=32)
    length = serializers.IntegerField(min_value=0, max_value=2**31 - 1, help_text="In actions.")


class SaveSerializer(SeenSaveSerializer):
    actions = ActionsField(
        allow_null=True, help_text="Null if dropped, or the caller has them all."
    )
    spent_ms = serializers.IntegerField()
    saved_at = serializers.DateTimeField()
    is_dropped = serializers.BooleanField(help_text="The player has gone on with another.")


class SavesView(APIView):
    # By the chart, since signing in may put the account's attempt in a guest's place.

    rate_limit = "save"

    class SavesSerializer(Serializer):
        attempt = AttemptSerializer()
        saves = SaveSerializer(many=True, help_text="Oldest first. A solved chart has none.")

    class HeldSerializer(Serializer):
        id = serializers.SlugField(default="", help_text="A save that the caller has.")
        length = serializers.IntegerField(default=0, help_text="How many of its actions.")

    class GrowthSerializer(Serializer):
        id = serializers.SlugField(max_length=32, help_text="Make one up to begin a save.")
        start = serializers.IntegerField(min_value=0, help_text="The index of the first action.")
        actions = ActionsField()
        spent_ms = serializers.IntegerField(min_value=0, max_value=LARGEST_SAFE_INTEGER)
        drop = serializers.ListField(
            child=SeenSaveSerializer(),
            default=list,
            max_length=2 * MOST_SAVES_A_CHART,
            help_text="Other saves, which this one takes the place of.",
        )

    @extend_schema(parameters=[HeldSerializer], responses=SavesSerializer)
    def get(self, request: Request, slug: str) -> Response:
        """The caller's saves of a chart that they have opened. It interrupts nothing."""
        attempt, held = own_attempt_at(request, slug), read_query(request, self.HeldSerializer)
        return Response(_describe(attempt, held["id"], held["length"]))

    @extend_schema(
        request=GrowthSerializer,
        responses={200: SavesSerializer, 409: ErrorSerializer, 413: ErrorSerializer},
    )
    def post(self, request: Request, slug: str) -> Response:
        """Add to a save. A repeat does no harm, and none of these counts as a write."""
        spend("save_by_address", client_address(request))
        attempt, body = own_attempt_at(request, slug), read_body(request, self.GrowthSerializer)
        key, start, actions = body["id"], body["start"], body["actions"]
        # Until a player has opened a chart, a curator may change the clues under a play-test.
        if attempt.chart.is_locked and not attempt.is_solved:
            grow_save(
                attempt=attempt, key=key, start=start, actions=actions, spent_ms=body["spent_ms"]
            )
            if others := [(other["id"], other["length"]) for other in body["drop"]]:
                prefer_save(attempt=attempt, key=key, others=others)
        return Response(_describe(attempt, key, start + len(actions)))


def _describe(attempt: Attempt, held_key: str, held_length: int) -> dict[str, Any]:
    saves = [] if attempt.is_solved else saves_at(attempt).order_by("saved_at")
    described = []
    for save in saves:
        is_held = save.key == held_key and save.length <= held_length
        described.append(
            {
                "id": save.key,
                "length": save.length,
                "actions": None if is_held or save.is_dropped else save.actions,
                "spent_ms": save.spent_ms,
                "saved_at": save.saved_at,
                "is_dropped": save.is_dropped,
            }
        )
    return {"attempt": describe_attempt(attempt), "saves": described}
