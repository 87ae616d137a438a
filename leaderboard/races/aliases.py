"""Names for guests. Pages always show one with the word "guest", set apart from the name."""

import random
from collections.abc import Collection

from django.utils.translation import gettext, gettext_noop

from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

# Translators: single words, each of which fits every creature of the next list.
MANNERS = gettext_noop(
    "Bold Brave Breezy Bright Calm Clever Daring Eager Gentle Jolly Keen Lively Lucky Merry "
    "Nimble Plucky Quick Salty Steady Sunny"
)
# Translators: at least 30 single words, one for each player of a race.
CREATURES = gettext_noop(
    "Albatross Auk Avocet Beluga Crab Curlew Dolphin Dugong Egret Fulmar Gannet Gull Heron "
    "Lobster Manatee Marlin Narwhal Nautilus Octopus Orca Osprey Otter Pelican Penguin Petrel "
    "Plover Porpoise Puffin Ray Seahorse Seal Squid Starfish Tern Turtle Walrus"
)


def choose_alias(taken: Collection[str], preferred: str = "") -> str:
    """A name that no account has, with a creature that is in none of `taken`."""
    in_room = {word for alias in taken for word in alias.split()}
    free = [creature for creature in gettext(CREATURES).split() if creature not in in_room]
    # Translators: a guest's name in a race, such as Calm Otter. Keep the space.
    name = gettext("%(manner)s %(creature)s")
    names = [
        name % {"manner": manner, "creature": creature}
        for manner in gettext(MANNERS).split()
        for creature in free
    ]
    choices = random.sample(names, 10)
    if preferred in names:
        choices.insert(0, preferred)
    for alias in choices:
        if not Player.objects.filter(name_key=name_key(alias)).exists():
            return alias
    # Accounts have taken them all, which leaves the word "guest" to tell them apart.
    return choices[0]
