from django.urls import path

from frontend.review import views

urlpatterns = [path("charts/<slug:slug>/review/", views.review, name="solve-review")]
