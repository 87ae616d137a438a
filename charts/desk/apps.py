from django.apps import AppConfig
from django.db.models.signals import post_migrate


class DeskConfig(AppConfig):
    name = "charts.desk"

    def ready(self) -> None:
        from charts.desk.curators import create_group

        post_migrate.connect(create_group, sender=self)
