from django.urls import path

from frontend.free_play import views

urlpatterns = [
    path("free/", views.free_play, name="free-play"),
]
