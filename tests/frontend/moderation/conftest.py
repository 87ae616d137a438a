from tests.leaderboard.moderation.conftest import desk

__all__ = ["desk"]
