from django.urls import path

from frontend.offline import installing, pages

urlpatterns = [
    # At the root, because a worker serves only what is below its own address.
    path("worker.js", installing.worker, name="worker"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("offline/", pages.device, name="offline"),
    path("offline/atlas/", pages.atlas, name="offline-atlas"),
    path("offline/chart/", pages.chart, name="offline-chart"),
    path("offline/elsewhere/", pages.elsewhere, name="offline-elsewhere"),
    path("offline/shelves/<slug:slug>/", pages.shelf, name="offline-shelf"),
]
