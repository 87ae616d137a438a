from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from leaderboard.live.feeds import Feed


@dataclass(frozen=True)
class RoomFeed(Feed):
    """The room whose code is the key."""

    model: ClassVar[Any]

    @classmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        rooms = cls.model.objects.current().filter(code__in=keys)
        return dict(rooms.values_list("code", "revision"))
