from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerView

from leaderboard.api.schema_view import SchemaView

app_name = "api"
urlpatterns = [
    path("", include("leaderboard.play.urls")),
    path("", include("leaderboard.boards.urls")),
    path("", include("leaderboard.atlas.urls")),
    path("", include("leaderboard.daily.urls")),
    path("", include("leaderboard.events.urls")),
    path("", include("leaderboard.free_play.urls")),
    path("", include("leaderboard.hints.urls")),
    path("", include("leaderboard.learning.urls")),
    path("", include("leaderboard.moderation.urls")),
    path("", include("leaderboard.profiles.urls")),
    path("", include("leaderboard.races.urls")),
    path("", include("leaderboard.replays.urls")),
    path("", include("leaderboard.review.urls")),
    path("", include("leaderboard.saves.urls")),
    path("", include("leaderboard.sprints.urls")),
    path("schema/", SchemaView.as_view(), name="schema"),
    path("docs/", SpectacularSwaggerView.as_view(url_name="api:schema"), name="docs"),
]
