from django.urls import path

from leaderboard.races import api

SEAT = "races/<slug:code>/members/<int:member_id>"

urlpatterns = [
    path("races/", api.RacesView.as_view(), name="races"),
    path("races/<slug:code>/", api.RoomView.as_view(), name="race"),
    path("races/<slug:code>/join/", api.JoinView.as_view(), name="race-join"),
    path("races/<slug:code>/leave/", api.LeaveView.as_view(), name="race-leave"),
    path("races/<slug:code>/start/", api.StartView.as_view(), name="race-start"),
    path("races/<slug:code>/attempt/", api.RaceAttemptView.as_view(), name="race-open"),
    path("races/<slug:code>/progress/", api.RaceProgressView.as_view(), name="race-progress"),
    path("races/<slug:code>/rematch/", api.RematchView.as_view(), name="race-rematch"),
    path(f"{SEAT}/rename/", api.RenameSeatView.as_view(), name="race-rename"),
    path(f"{SEAT}/remove/", api.RemoveSeatView.as_view(), name="race-remove"),
]
