from django.urls import path

from frontend.own import views

urlpatterns = [
    path("own/", views.own_charts, name="own-charts"),
    path("own/<slug:kind>/", views.draw, name="own-draw"),
    path("own/<slug:kind>/examine/", views.examine, name="own-examine"),
    path("own/<slug:kind>/redraw/", views.redraw, name="own-redraw"),
]
