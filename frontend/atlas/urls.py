from django.urls import path

from frontend.atlas import views

urlpatterns = [
    path("", views.atlas, name="atlas"),
    path("shelves/<slug:slug>/", views.shelf, name="shelf"),
]
