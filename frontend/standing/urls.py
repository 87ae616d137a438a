from django.urls import path, register_converter

from frontend.standing import boards, daily, histogram, profile, replay
from frontend.standing.converters import MonthConverter, NameConverter

register_converter(MonthConverter, "month")
register_converter(NameConverter, "player_name")

urlpatterns = [
    path("daily/", daily.today, name="daily"),
    path("daily/archive/<month:month>/", daily.archive, name="daily-archive"),
    path("daily/<slug:kind>/play/", daily.play, name="daily-play"),
    path("records/", boards.records, name="records"),
    path("shelves/<slug:slug>/leaderboard/", boards.shelf_board, name="shelf-board"),
    path("players/<player_name:name>/", profile.profile, name="profile"),
    path("charts/<slug:slug>/histogram/", histogram.histogram, name="chart-histogram"),
    path("charts/<slug:slug>/replays/<int:time_id>/", replay.replay, name="replay"),
]
