from django.urls import path

from frontend.play import views

urlpatterns = [
    path("charts/<slug:slug>/", views.chart, name="chart"),
]
