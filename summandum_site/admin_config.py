from django.contrib.admin.apps import AdminConfig


class DeskConfig(AdminConfig):
    default_site = "summandum_site.admin_site.Desk"
