from django.urls import path

from frontend.printing import views

urlpatterns = [
    path("charts/<slug:slug>/print/", views.print_chart, name="print-chart"),
    path("shelves/<slug:slug>/print/", views.print_shelf, name="print-shelf"),
]
