from django.urls import path

from frontend.boards import histogram_views, summary_views, views

urlpatterns = [
    path("charts/<slug:slug>/leaderboard/", views.leaderboard, name="leaderboard"),
    path("charts/<slug:slug>/histogram/", histogram_views.histogram, name="chart-histogram"),
    path("shelves/<slug:slug>/leaderboard/", summary_views.shelf_board, name="shelf-board"),
    path("records/", summary_views.records, name="records"),
]
