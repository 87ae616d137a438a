from django.urls import path

from leaderboard.free_play import api

urlpatterns = [
    path("free-play/", api.FreePlayView.as_view(), name="free-play"),
]
