from django.urls import path

from leaderboard.play import api, me_api

urlpatterns = [
    path("charts/<slug:slug>/attempt/", api.OpenView.as_view(), name="open"),
    path("attempts/<uuid:attempt_id>/finish/", api.FinishView.as_view(), name="finish"),
    path("attempts/<uuid:attempt_id>/claim/", api.ClaimView.as_view(), name="claim"),
    path("attempts/<uuid:attempt_id>/", api.AttemptView.as_view(), name="attempt"),
    path("me/", me_api.MeView.as_view(), name="me"),
    path("me/visit/", me_api.VisitView.as_view(), name="visit"),
    path("me/progress/", me_api.ProgressView.as_view(), name="progress"),
]
