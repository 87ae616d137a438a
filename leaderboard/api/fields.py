"""Fields of request bodies. Long lists are checked in one pass instead of a field an item."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from game.rules import Entries, Rules
from leaderboard.verdict import Move

MOST_MOVES = 20_000
LARGEST_SAFE_INTEGER = 2**53 - 1
NUMBER_OR_NULL = {"type": "integer", "nullable": True}


class UUIDTextField(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        # DRF would take any integer, or true, for a UUID.
        return super().to_internal_value(str(data))


def check_offered(attrs: dict[str, Any], field: str, offered: Collection[object]) -> None:
    """For a choice that depends on another field."""
    if attrs[field] not in offered:
        choices = ", ".join(map(str, offered))
        advice = _("Choose one of these: %(choices)s.") % {"choices": choices}
        raise ValidationError({field: advice})


def _check_number(index: int, number: object, rules: Rules) -> None:
    if number is not None and not (type(number) is int and rules.low <= number <= rules.high):
        message = _("A number is %(low)s to %(high)s, or null.")
        raise ValidationError({str(index): message % {"low": rules.low, "high": rules.high}})


@extend_schema_field({"type": "array", "items": NUMBER_OR_NULL})
class EntriesField(serializers.Field[Entries, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> Entries:
        rules: Rules = self.context["rules"]
        if not isinstance(data, list) or len(data) != rules.cell_count:
            message = ngettext(
                "Expected a list of %(count)s entry, one a cell.",
                "Expected a list of %(count)s entries, one a cell.",
                rules.cell_count,
            )
            raise ValidationError(message % {"count": rules.cell_count})
        for index, number in enumerate(data):
            _check_number(index, number, rules)
        return data


@extend_schema_field(
    {
        "type": "array",
        "maxItems": MOST_MOVES,
        "items": {"type": "array", "items": NUMBER_OR_NULL, "minItems": 3, "maxItems": 3},
    }
)
class MovesField(serializers.Field[list[Move], Any, Any, Any]):
    def to_internal_value(self, data: Any) -> list[Move]:
        rules: Rules = self.context["rules"]
        if not isinstance(data, list):
            raise ValidationError(_("Expected a list of moves."))
        if len(data) > MOST_MOVES:
            raise ValidationError(_("A finish has 20,000 moves at most."))
        latest = 0
        for index, move in enumerate(data):
            if not isinstance(move, list) or len(move) != 3:
                raise ValidationError({str(index): _("A move is [ms, cell, number or null].")})
            ms, cell, number = move
            if type(ms) is not int or ms < latest:
                raise ValidationError({str(index): _("Times are whole milliseconds, in order.")})
            if type(cell) is not int or not 0 <= cell < rules.cell_count:
                message = _("A cell is 0 to %(last)s.") % {"last": rules.cell_count - 1}
                raise ValidationError({str(index): message})
            _check_number(index, number, rules)
            latest = ms
        return data
