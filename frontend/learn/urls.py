from django.urls import path

from frontend.learn import views

urlpatterns = [
    path("learn/", views.learn, name="learn"),
    path("learn/<slug:kind>/start/", views.first_chart, name="first-chart"),
    path("learn/<slug:kind>/<slug:idea>/", views.lesson, name="lesson"),
    path("learn/<slug:kind>/<slug:idea>/drill/", views.drill, name="drill"),
]
