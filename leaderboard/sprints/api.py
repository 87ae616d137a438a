from typing import Any
from uuid import UUID

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from charts.games import DISCIPLINES, GAMES
from leaderboard.api.board_cache import Cached
from leaderboard.api.fields import check_offered
from leaderboard.api.parsing import read_body, read_query
from leaderboard.api.schema import ErrorSerializer
from leaderboard.api.serializers import PagedSerializer, PageSerializer, Serializer
from leaderboard.attempts.serializers import (
    OPENED_OR_CONFLICT,
    OpenSerializer,
    answer_opening,
    describe_clues,
)
from leaderboard.boards.revisions import sprint_revision
from leaderboard.boards.serializers import ClaimSerializer, RowSerializer, describe_claim
from leaderboard.boards.sprint_boards import Period, ResultBoard
from leaderboard.boards.summary_api import ACCOUNTS, answer_with_page
from leaderboard.replays.api import ReplayView, describe_solve
from leaderboard.replays.replays import is_moderator
from leaderboard.sprints import running
from leaderboard.sprints.models import Sprint
from leaderboard.sprints.results import find_result, own_sprint, solve_in
from leaderboard.sprints.scoring import CHARTS
from summandum_site.accounts.players import ensure_player, find_player, spend_as_player


class DisciplineSerializer(Serializer):
    kind = serializers.ChoiceField(list(GAMES))
    size = serializers.IntegerField()

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        by_size = {each.size: each for each in GAMES[attrs["kind"]].disciplines}
        check_offered(attrs, "size", by_size)
        return {"discipline": by_size[attrs["size"]]}


class SprintSerializer(DisciplineSerializer):
    id = serializers.UUIDField()
    discipline = serializers.ChoiceField(list(DISCIPLINES))
    number = serializers.IntegerField(
        allow_null=True, help_text="The current chart. Null once over."
    )
    times_ms = serializers.ListField(
        child=serializers.IntegerField(allow_null=True),
        help_text="Of the charts so far, with null for one that did not count.",
    )
    result_ms = serializers.IntegerField(allow_null=True, help_text="The mean of the middle three.")
    claim = ClaimSerializer(allow_null=True, help_text="It has a rank if it is the player’s best.")


def _describe(sprint: Sprint) -> dict[str, Any]:
    discipline, claim = sprint.discipline, sprint.claim()
    return {
        "id": sprint.pk,
        "kind": discipline.kind,
        "size": discipline.size,
        "discipline": sprint.discipline_key,
        "number": sprint.number,
        "times_ms": sprint.times_ms,
        "result_ms": sprint.result_ms,
        "claim": claim and describe_claim(claim),
    }


class SprintsView(APIView):
    @extend_schema(request=DisciplineSerializer, responses={201: SprintSerializer})
    def post(self, request: Request) -> Response:
        """Start a sprint, which ends the caller's open one. No clock runs yet."""
        choice = read_body(request, DisciplineSerializer)
        spend_as_player("new_chart", request)
        return Response(_describe(running.start(player=ensure_player(request), **choice)), 201)


class SprintView(APIView):
    @extend_schema(responses=SprintSerializer)
    def get(self, request: Request, sprint_id: UUID) -> Response:
        """How the caller's sprint stands."""
        return Response(_describe(own_sprint(request, sprint_id)))


class SprintAttemptView(APIView):
    class WhichChartSerializer(Serializer):
        number = serializers.IntegerField(
            min_value=1, max_value=CHARTS, required=False, help_text="The current chart by default."
        )

    @extend_schema(
        request=OpenSerializer, parameters=[WhichChartSerializer], responses=OPENED_OR_CONFLICT
    )
    def post(self, request: Request, sprint_id: UUID) -> Response:
        """Get the current chart's clues, which starts its clock. Finish as with any attempt.

        The code of a 409 is `sprint_over` or `not_current`.
        """
        asked = read_body(request, OpenSerializer) | read_query(request, self.WhichChartSerializer)
        attempt, is_new = running.open_chart(sprint=own_sprint(request, sprint_id), **asked)
        return answer_opening(attempt, is_new)


class GiveUpView(APIView):
    class GiveUpSerializer(Serializer):
        number = serializers.IntegerField(min_value=1, max_value=CHARTS)

    @extend_schema(request=GiveUpSerializer, responses=SprintSerializer)
    def post(self, request: Request, sprint_id: UUID) -> Response:
        """Count a chart as the slowest, and go on. Only the current one can be given up."""
        sprint = own_sprint(request, sprint_id)
        running.give_up(sprint=sprint, **read_body(request, self.GiveUpSerializer))
        return Response(_describe(sprint))


class ClaimResultView(APIView):
    @extend_schema(request=None, responses={201: ClaimSerializer, 409: ErrorSerializer})
    def post(self, request: Request, sprint_id: UUID) -> Response:
        """Claim a result that was made as a guest. An account's is claimed as its sprint ends."""
        claim = running.claim_result(sprint=own_sprint(request, sprint_id))
        return Response(describe_claim(claim), 201)


class SprintBoardView(APIView):
    cached = Cached(sprint_revision, unless_cookies=ACCOUNTS)

    class SprintBoardSerializer(PagedSerializer):
        results = RowSerializer(many=True)
        yours = RowSerializer(allow_null=True)

    @extend_schema(
        parameters=[
            PageSerializer,
            OpenApiParameter("discipline", location="path", enum=list(DISCIPLINES)),
            OpenApiParameter("period", location="path", enum=[period.value for period in Period]),
        ],
        responses=SprintBoardSerializer,
    )
    def get(self, request: Request, discipline: str, period: str) -> Response:
        """Each player's best result in a discipline, 20 a page. Weeks turn on Monday, 00:00 UTC."""
        if discipline not in DISCIPLINES or period not in list(Period):
            raise Http404
        return answer_with_page(request, ResultBoard(discipline, Period(period)))


class SprintReplayView(APIView):
    @extend_schema(responses=ReplayView.ReplaySerializer)
    def get(self, request: Request, time_id: int, number: int) -> Response:
        """The clues and moves of one chart of a listed result. Anyone may see them."""
        time, sprint = find_result(time_id, even_unlisted=is_moderator(find_player(request)))
        solve = solve_in(sprint, number)
        solver = {"name": time.player.name, "yours": None}
        return Response(solver | describe_solve(solve) | describe_clues(solve.chart))
