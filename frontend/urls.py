from django.urls import include, path

urlpatterns = [
    path("", include("frontend.atlas.urls")),
    path("", include("frontend.play.urls")),
    path("", include("frontend.boards.urls")),
    path("", include("frontend.daily.urls")),
    path("", include("frontend.events.urls")),
    path("", include("frontend.free_play.urls")),
    path("", include("frontend.help.urls")),
    path("", include("frontend.languages.urls")),
    path("", include("frontend.learn.urls")),
    path("", include("frontend.moderation.urls")),
    path("", include("frontend.offline.urls")),
    path("", include("frontend.own.urls")),
    path("", include("frontend.printing.urls")),
    path("", include("frontend.profiles.urls")),
    path("", include("frontend.public.urls")),
    path("", include("frontend.races.urls")),
    path("", include("frontend.replays.urls")),
    path("", include("frontend.review.urls")),
    path("", include("frontend.sprints.urls")),
    path("account/", include("frontend.accounts.urls")),
]
