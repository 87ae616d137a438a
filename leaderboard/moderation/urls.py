from django.urls import path

from leaderboard.moderation.api import ReportView

urlpatterns = [path("times/<int:time_id>/report/", ReportView.as_view(), name="report")]
