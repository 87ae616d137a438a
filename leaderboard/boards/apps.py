from importlib import import_module

from django.apps import AppConfig


class BoardsConfig(AppConfig):
    name = "leaderboard.boards"
    label = "standing"  # Its released tables and migrations have this name.

    def ready(self) -> None:
        import_module("leaderboard.boards.receivers")
