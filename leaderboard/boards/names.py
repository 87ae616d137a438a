from collections.abc import Collection

from summandum_site.accounts.models import Player


def names_of(player_ids: Collection[int]) -> dict[int, str]:
    """Read for each page and never stored, so a new name shows at once. Deleted ones are absent."""
    named = Player.objects.filter(pk__in=player_ids).values_list("pk", "name")
    return {pk: name for pk, name in named if name}
