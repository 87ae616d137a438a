from django.urls import path

from frontend.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("rename/", views.rename, name="account-rename"),
    path("privacy/", views.privacy, name="account-privacy"),
    path("data/", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
]
