from importlib import import_module

from django.apps import AppConfig


class StandingConfig(AppConfig):
    name = "leaderboard.standing"

    def ready(self) -> None:
        import_module("leaderboard.standing.receivers")
