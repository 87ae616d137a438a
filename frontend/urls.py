from django.urls import path

from frontend.views import atlas, chart, free_play, how_to_play, leaderboard

urlpatterns = [
    path("", atlas.atlas, name="atlas"),
    path("shelves/<slug:slug>/", atlas.shelf, name="shelf"),
    path("charts/<slug:slug>/", chart.chart, name="chart"),
    path("charts/<slug:slug>/leaderboard/", leaderboard.leaderboard, name="leaderboard"),
    path("free/", free_play.free_play, name="free-play"),
    path("help/<slug:kind>/", how_to_play.how_to_play, name="help"),
]
