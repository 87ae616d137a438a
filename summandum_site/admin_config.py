from django.contrib import admin
from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "summandum_site.admin_site.Desk"

    def ready(self) -> None:
        from allauth.account.models import EmailAddress

        super().ready()
        # Players look after their own addresses.
        admin.site.unregister(EmailAddress)
