from django.urls import path

from leaderboard.hints import api

urlpatterns = [
    path("attempts/<uuid:attempt_id>/hint/", api.HintView.as_view(), name="hint"),
    path("attempts/<uuid:attempt_id>/notes/", api.NotesView.as_view(), name="notes"),
    path("charts/<slug:slug>/offline/", api.OfflineView.as_view(), name="offline"),
]
