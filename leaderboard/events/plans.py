"""What a host asks for, checked once for the pages and the API."""

from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone
from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from charts.games import GAMES
from leaderboard.api.fields import check_offered
from leaderboard.api.serializers import Serializer
from leaderboard.events.models import LONGEST_TITLE, MOST_CHARTS, Event
from leaderboard.free_play.api import ChoiceSerializer

FURTHEST_AHEAD = timedelta(days=366)


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


@extend_schema_field({"type": "string", "example": "2027-03-06T15:00"})
class WallTimeField(serializers.Field[datetime, object, str, Any]):
    """A time that is left without its zone, which is another field's."""

    def to_internal_value(self, data: object) -> datetime:
        try:
            moment = parse_datetime(str(data))
        except ValueError:
            moment = None
        if moment is None or not 2000 <= moment.year < 3000:
            raise ValidationError(_("Give a date and a time, such as 2027-03-06T15:00."))
        return moment


def _in_zone(field: str, moment: datetime, zone: ZoneInfo) -> datetime:
    if moment.tzinfo is None:
        moment = moment.replace(tzinfo=zone)
        if moment.utcoffset() != moment.replace(fold=1).utcoffset():
            problem = _("The clocks change that night, so this time comes twice or not at all.")
            raise ValidationError({field: problem})
    if moment > timezone.now() + FURTHEST_AHEAD:
        raise ValidationError({field: _("Choose a time within a year from now.")})
    return moment.astimezone(UTC)


class PlanSerializer(Serializer):
    """Its context may hold the `event` that is to be changed."""

    title = serializers.CharField(max_length=LONGEST_TITLE)
    time_zone = serializers.CharField(help_text="An IANA name, for the times that have no offset.")
    opens_at = WallTimeField(required=False, help_text="At once by default, or if it has passed.")
    closes_at = WallTimeField()

    def validate_title(self, title: str) -> str:
        return " ".join(title.split())

    def validate_time_zone(self, name: str) -> str:
        if name not in time_zones():
            raise ValidationError(_("Name a time zone, such as Europe/Paris."))
        return name

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        zone, now = ZoneInfo(attrs["time_zone"]), timezone.now()
        for field in sorted({"opens_at", "closes_at"} & attrs.keys()):
            attrs[field] = _in_zone(field, attrs[field], zone)
        event: Event | None = self.context.get("event")
        if event and (event.has_begun or "opens_at" not in attrs):
            attrs["opens_at"] = event.opens_at
        # A form gives an unchanged closing back without its seconds.
        if event and attrs["closes_at"] == event.closes_at.replace(second=0, microsecond=0):
            attrs["closes_at"] = event.closes_at
        elif attrs["closes_at"] <= now:
            raise ValidationError({"closes_at": _("That time has passed.")})
        if attrs["closes_at"] <= attrs.get("opens_at", now):
            raise ValidationError({"closes_at": _("The closing must come after the opening.")})
        return attrs


class UnseenChoiceSerializer(ChoiceSerializer):
    """A game, a grade, and a size that has charts enough for one that nobody has seen."""

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        check_offered(attrs, "size", GAMES[attrs["kind"]].race_sizes)
        return super().validate(attrs)


class NewEventSerializer(PlanSerializer):
    charts = serializers.ListField(
        child=UnseenChoiceSerializer(), min_length=1, max_length=MOST_CHARTS
    )
    hints = serializers.BooleanField(default=False)

    def to_internal_value(self, data: Any) -> Any:
        # Before each is checked, so that a huge list is refused at once.
        charts = data.get("charts") if isinstance(data, dict) else None
        if isinstance(charts, list) and not 1 <= len(charts) <= MOST_CHARTS:
            problem = _("An event has 1 to %(most)s charts.") % {"most": MOST_CHARTS}
            raise ValidationError({"charts": [problem]})
        return super().to_internal_value(data)

    def validate_charts(self, charts: list[dict[str, Any]]) -> list[Any]:
        return [(chart["kind"], chart["size"], chart["grade"]) for chart in charts]
