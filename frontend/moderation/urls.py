from django.urls import path

from frontend.moderation import views

urlpatterns = [
    path("charts/<slug:slug>/report/<int:time_id>/", views.report_row, name="report"),
    path("sprints/results/<int:time_id>/report/", views.report_row, name="sprint-report"),
    path("account/reviews/", views.reviews, name="reviews"),
]
