from django.urls import path

from leaderboard.events import api, host_api

EVENT = "events/<slug:code>"
MEMBER = f"{EVENT}/members/<int:member_id>"

urlpatterns = [
    path("events/", host_api.EventsView.as_view(), name="events"),
    path(f"{EVENT}/", api.EventView.as_view(), name="event"),
    path(f"{EVENT}/join/", api.JoinEventView.as_view(), name="event-join"),
    path(f"{EVENT}/resume/", api.ResumeView.as_view(), name="event-resume"),
    path(f"{EVENT}/leave/", api.LeaveEventView.as_view(), name="event-leave"),
    path(
        f"{EVENT}/charts/<int:number>/attempt/",
        api.EventAttemptView.as_view(),
        name="event-attempt",
    ),
    path(f"{EVENT}/plan/", host_api.PlanView.as_view(), name="event-plan"),
    path(f"{EVENT}/open/", host_api.OpenNowView.as_view(), name="event-open"),
    path(f"{EVENT}/close/", host_api.CloseNowView.as_view(), name="event-close"),
    path(f"{EVENT}/door/", host_api.DoorView.as_view(), name="event-door"),
    path(f"{EVENT}/look/", host_api.LookView.as_view(), name="event-look"),
    path(f"{EVENT}/cancel/", host_api.CancelView.as_view(), name="event-cancel"),
    path(f"{MEMBER}/rename/", api.RenameEntrantView.as_view(), name="event-rename"),
    path(f"{MEMBER}/remove/", host_api.RemoveEntrantView.as_view(), name="event-remove"),
    path(f"{MEMBER}/readmit/", host_api.ReadmitView.as_view(), name="event-readmit"),
]
