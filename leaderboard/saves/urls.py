from django.urls import path

from leaderboard.saves.api import SavesView

urlpatterns = [path("charts/<slug:slug>/saves/", SavesView.as_view(), name="saves")]
