from django.urls import path

from leaderboard.daily import api

urlpatterns = [
    path("daily/", api.TodayView.as_view(), name="daily"),
    path("daily/archive/", api.ArchiveView.as_view(), name="daily-archive"),
]
