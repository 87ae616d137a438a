from django.urls import path

from summandum_site.accounts import views

urlpatterns = [
    path("rename/", views.rename, name="account-rename"),
    path("data/", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
]
