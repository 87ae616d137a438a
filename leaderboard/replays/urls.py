from django.urls import path

from leaderboard.replays import api

urlpatterns = [
    path("charts/<slug:slug>/replays/<int:time_id>/", api.ReplayView.as_view(), name="replay"),
]
