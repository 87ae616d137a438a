"""Names for guests. Pages always show one with the word "guest", set apart from the name."""

import random
from collections.abc import Collection

from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

MANNERS = (
    "Bold Brave Breezy Bright Calm Clever Daring Eager Gentle Jolly Keen Lively Lucky Merry "
    "Nimble Plucky Quick Salty Steady Sunny"
)
CREATURES = (
    "Albatross Auk Avocet Beluga Crab Curlew Dolphin Dugong Egret Fulmar Gannet Gull Heron "
    "Lobster Manatee Marlin Narwhal Nautilus Octopus Orca Osprey Otter Pelican Penguin Petrel "
    "Plover Porpoise Puffin Ray Seahorse Seal Squid Starfish Tern Turtle Walrus"
)


def choose_alias(taken: Collection[str], preferred: str = "") -> str:
    """A name that no account has, with a creature that is in none of `taken`."""
    in_room = {alias.rpartition(" ")[2] for alias in taken}
    free = [creature for creature in CREATURES.split() if creature not in in_room]
    names = [f"{manner} {creature}" for manner in MANNERS.split() for creature in free]
    choices = random.sample(names, 10)
    if preferred in names:
        choices.insert(0, preferred)
    for alias in choices:
        if not Player.objects.filter(name_key=name_key(alias)).exists():
            return alias
    # Accounts have taken them all, which leaves the word "guest" to tell them apart.
    return choices[0]
