from tests.leaderboard.api.conftest import ada, clock, guest

__all__ = ["ada", "clock", "guest"]
