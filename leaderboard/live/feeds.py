"""What a socket can follow. One reading of a feed serves all who share a language."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar

Message = dict[str, Any]


@dataclass(frozen=True)
class Feed(ABC):
    kind: ClassVar[str]
    # Whether it has an `audience`, so that a socket must know its player.
    is_private: ClassVar[bool] = False
    key: str = ""
    language: str = field(default="en", kw_only=True)

    @property
    def topic(self) -> str:
        """Names what has changed, between processes."""
        return f"{self.kind}:{self.key}"

    @classmethod
    @abstractmethod
    def revisions(cls, keys: Collection[str]) -> Mapping[str, object]:
        """For each key that can be followed, a value that changes with it. It must be cheap."""

    @abstractmethod
    def read(self) -> Message:
        """The whole state."""

    def audience(self) -> Collection[int] | None:
        """The ids of the only players who may follow it. It is read after each state."""
        return None

    def changes(self, old: Message, new: Message) -> Message | None:
        """What a socket that has `old` needs, or None if it needs nothing."""
        return new

    def label(self, revision: object) -> Message:
        """What a message of the whole state says of its revision."""
        return {}


@dataclass(frozen=True)
class VersionedFeed(Feed):
    """A feed whose page can tell whether anything changed before its socket connected."""

    def label(self, revision: object) -> Message:
        return {"version": str(revision)}

    def version(self) -> str:
        """As a socket would be told now. Read it before what the page shows."""
        return str(self.revisions([self.key]).get(self.key))
