from django.urls import path

from leaderboard.boards import chart_api, summary_api

urlpatterns = [
    path(
        "charts/<slug:slug>/leaderboard/", chart_api.LeaderboardView.as_view(), name="leaderboard"
    ),
    path("charts/<slug:slug>/standing/", chart_api.OwnClaimView.as_view(), name="standing"),
    path("charts/<slug:slug>/histogram/", summary_api.HistogramView.as_view(), name="histogram"),
    path(
        "shelves/<slug:slug>/leaderboard/", summary_api.ShelfBoardView.as_view(), name="shelf-board"
    ),
    path("records/", summary_api.RecordsView.as_view(), name="records"),
]
