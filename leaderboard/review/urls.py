from django.urls import path

from leaderboard.review import api

urlpatterns = [
    path("charts/<slug:slug>/review/", api.SolveReviewView.as_view(), name="solve-review"),
]
