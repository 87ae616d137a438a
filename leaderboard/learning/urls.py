from django.urls import path

from leaderboard.learning import api

urlpatterns = [
    path("learn/", api.StudiesView.as_view(), name="studies"),
    path("learn/<slug:kind>/<slug:topic>/", api.StudyView.as_view(), name="study"),
    path("learn/<slug:kind>/<slug:topic>/drill/", api.DrillView.as_view(), name="drill"),
]
