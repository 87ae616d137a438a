from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerView

from leaderboard.api import attempts, boards, free_play, hints, me, shelves
from leaderboard.api.schema_view import SchemaView

app_name = "api"
urlpatterns = [
    path("charts/<slug:slug>/leaderboard/", boards.LeaderboardView.as_view(), name="leaderboard"),
    path("charts/<slug:slug>/attempt/", attempts.OpenView.as_view(), name="open"),
    path("attempts/<uuid:attempt_id>/finish/", attempts.FinishView.as_view(), name="finish"),
    path("attempts/<uuid:attempt_id>/claim/", attempts.ClaimView.as_view(), name="claim"),
    path("attempts/<uuid:attempt_id>/", attempts.AttemptView.as_view(), name="attempt"),
    path("attempts/<uuid:attempt_id>/hint/", hints.HintView.as_view(), name="hint"),
    path("attempts/<uuid:attempt_id>/notes/", hints.NotesView.as_view(), name="notes"),
    path("charts/<slug:slug>/offline/", hints.OfflineView.as_view(), name="offline"),
    path("charts/<slug:slug>/standing/", boards.StandingView.as_view(), name="standing"),
    path("shelves/", shelves.ShelvesView.as_view(), name="shelves"),
    path("free-play/", free_play.FreePlayView.as_view(), name="free-play"),
    path("me/", me.MeView.as_view(), name="me"),
    path("me/visit/", me.VisitView.as_view(), name="visit"),
    path("me/progress/", me.ProgressView.as_view(), name="progress"),
    path("", include("leaderboard.moderation.urls")),
    path("", include("leaderboard.races.urls")),
    path("", include("leaderboard.standing.urls")),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(url_name="api:schema"), name="docs"),
]
