from django.urls import path

from leaderboard.sprints import api

urlpatterns = [
    path("sprints/", api.SprintsView.as_view(), name="sprints"),
    path("sprints/<uuid:sprint_id>/", api.SprintView.as_view(), name="sprint"),
    path("sprints/<uuid:sprint_id>/attempt/", api.SprintAttemptView.as_view(), name="sprint-open"),
    path("sprints/<uuid:sprint_id>/give-up/", api.GiveUpView.as_view(), name="sprint-give-up"),
    path("sprints/<uuid:sprint_id>/claim/", api.ClaimResultView.as_view(), name="sprint-claim"),
    path(
        "sprint-boards/<slug:discipline>/<slug:period>/",
        api.SprintBoardView.as_view(),
        name="sprint-board",
    ),
    path(
        "sprint-results/<int:time_id>/replays/<int:number>/",
        api.SprintReplayView.as_view(),
        name="sprint-replay",
    ),
]
