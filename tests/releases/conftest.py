from tests.services.conftest import postgres, redis

__all__ = ["postgres", "redis"]
