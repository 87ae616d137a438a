from django.urls import path, register_converter

from frontend.daily import views
from frontend.daily.converters import MonthConverter

register_converter(MonthConverter, "month")

urlpatterns = [
    path("daily/", views.today, name="daily"),
    path("daily/archive/<month:month>/", views.archive, name="daily-archive"),
    path("daily/<slug:kind>/", views.todays_chart, name="daily-today"),
    path("daily/<slug:kind>/play/", views.play, name="daily-play"),
]
