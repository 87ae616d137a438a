from django.urls import path

from frontend.replays import views

urlpatterns = [
    path("charts/<slug:slug>/replays/<int:time_id>/", views.replay, name="replay"),
]
