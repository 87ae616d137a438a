from django.urls import path

from frontend.accounts import views

urlpatterns = [
    path("", views.account, name="account"),
    path("rename/", views.rename, name="account-rename"),
    path("data/", views.download, name="account-data"),
    path("delete/", views.delete, name="account-delete"),
]
