from django.urls import path

from leaderboard.profiles import api

urlpatterns = [
    path("profile/", api.ProfileView.as_view(), name="profile"),
]
