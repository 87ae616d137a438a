from django.urls import path

from leaderboard.atlas import api

urlpatterns = [
    path("shelves/", api.ShelvesView.as_view(), name="shelves"),
]
