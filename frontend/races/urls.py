from django.urls import path

from frontend.races import views

urlpatterns = [
    path("races/", views.races, name="races"),
    path("races/<slug:code>/", views.room, name="race"),
    path("races/<slug:code>/play/", views.play, name="race-play"),
]
