from importlib import import_module

from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "leaderboard.moderation"

    def ready(self) -> None:
        import_module("leaderboard.moderation.receivers")
