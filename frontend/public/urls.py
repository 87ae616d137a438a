from django.contrib.sitemaps import views as sitemap_views
from django.urls import path

from frontend.public import views
from frontend.public.sitemaps import SITEMAPS

_maps = {"sitemaps": SITEMAPS}

urlpatterns = [
    path("about/", views.about, name="about"),
    path("privacy/", views.privacy, name="privacy"),
    path("robots.txt", views.robots, name="robots"),
    path("sitemap.xml", sitemap_views.index, _maps | {"sitemap_url_name": "sitemap-of"}, "sitemap"),
    path("sitemap-<slug:section>.xml", sitemap_views.sitemap, _maps, "sitemap-of"),
    path("previews/<token>.png", views.preview, name="preview"),
]
