from django.urls import path

from leaderboard.standing.api import boards, daily, profiles, replays

urlpatterns = [
    path("daily/", daily.TodayView.as_view(), name="daily"),
    path("daily/archive/", daily.ArchiveView.as_view(), name="daily-archive"),
    path("charts/<slug:slug>/histogram/", boards.HistogramView.as_view(), name="histogram"),
    path("charts/<slug:slug>/replays/<int:time_id>/", replays.ReplayView.as_view(), name="replay"),
    path("shelves/<slug:slug>/leaderboard/", boards.ShelfBoardView.as_view(), name="shelf-board"),
    path("records/", boards.RecordsView.as_view(), name="records"),
    path("profile/", profiles.ProfileView.as_view(), name="profile"),
]
