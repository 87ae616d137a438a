from collections.abc import Collection
from typing import NamedTuple

from summandum_site.accounts.models import Player


class Named(NamedTuple):
    name: str
    private: bool


def names_of(player_ids: Collection[int]) -> dict[int, Named]:
    """Read for each page and never stored, so a new name shows at once. Deleted ones are absent."""
    named = Player.objects.filter(pk__in=player_ids).values_list("pk", "name", "is_private")
    return {pk: Named(name, private) for pk, name, private in named if name}
