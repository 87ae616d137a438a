from django.urls import path

from frontend.events import host_views, views

urlpatterns = [
    path("events/", views.events, name="events"),
    path("events/new/", host_views.new, name="event-new"),
    path("events/<slug:code>/", views.event, name="event"),
    path("events/<slug:code>/charts/<int:number>/", views.play, name="event-play"),
    path("events/<slug:code>/edit/", host_views.edit, name="event-edit"),
    path("events/<slug:code>/table.csv", host_views.download, name="event-csv"),
]
