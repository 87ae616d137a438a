from django.apps import AppConfig


class DeskPagesConfig(AppConfig):
    name = "frontend.desk"
    label = "desk_pages"
