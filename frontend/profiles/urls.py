from django.urls import path, register_converter

from frontend.profiles import progress_views, views
from frontend.profiles.converters import NameConverter

register_converter(NameConverter, "player_name")

urlpatterns = [
    path("players/<player_name:name>/", views.profile, name="profile"),
    path("progress/", progress_views.progress, name="progress"),
]
