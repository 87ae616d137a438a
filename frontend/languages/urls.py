from django.urls import path

from frontend.languages import views

urlpatterns = [path("language/", views.switch, name="language")]
