from django.urls import path

from frontend.sprints import views
from leaderboard.boards.sprint_boards import Period

urlpatterns = [
    path("sprints/", views.sprints, name="sprints"),
    path("sprints/<uuid:sprint_id>/", views.sprint, name="sprint"),
    path("sprints/<uuid:sprint_id>/give-up/<int:number>/", views.give_up, name="sprint-give-up"),
    path("sprints/<uuid:sprint_id>/claim/", views.claim, name="sprint-claim"),
    path("sprints/boards/<slug:key>/", views.board, name="sprint-board"),
    path("sprints/boards/<slug:key>/week/", views.board, {"period": Period.WEEK}, "sprint-week"),
    path("sprints/results/<int:time_id>/", views.replay, name="sprint-replay"),
]
