from django.urls import path

from frontend.help import views

urlpatterns = [
    path("help/<slug:kind>/", views.how_to_play, name="help"),
]
