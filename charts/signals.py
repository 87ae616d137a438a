"""How `leaderboard` hears of what this app does. Each is sent inside the transaction."""

from django.dispatch import Signal

clues_shown = Signal()
"""`player` was shown the clues of `charts` outside play; `to_curator` if that was at the desk."""

clues_changed = Signal()
"""`chart`, which only curators have seen, has new clues."""
