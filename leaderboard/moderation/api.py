from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from leaderboard.api.parsing import read_body
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import Serializer
from leaderboard.moderation.models import LONGEST_REMARK
from leaderboard.moderation.reports import About, report, reportable_times
from summandum_site.accounts.players import ensure_player, spend_as_player


class ReportView(APIView):
    class ReportSerializer(Serializer):
        about = serializers.ChoiceField([about.value for about in About])
        comment = serializers.CharField(max_length=LONGEST_REMARK, allow_blank=True, default="")

    @extend_schema(request=ReportSerializer, responses={200: None, 201: None, 409: ErrorSerializer})
    def post(self, request: Request, time_id: int) -> Response:
        """Ask a curator to look at a leaderboard's row: at its time, or at its name.

        A repeat is a 200, and changes nothing.
        """
        body = read_body(request, self.ReportSerializer)
        time = get_object_or_404(reportable_times(), pk=time_id)
        spend_as_player("report", request)
        is_new = report(reporter=ensure_player(request), time=time, **body)
        return Response(status=201 if is_new else 200)
