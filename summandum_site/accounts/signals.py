"""How the apps above take part in an account's life. Each is sent inside the transaction."""

from django.dispatch import Signal

guest_joining = Signal()
"""`guest` is about to be deleted: move what it owns to `account`."""

name_wanted = Signal()
"""Someone wants `name`: raise ValidationError to refuse it."""

player_renamed = Signal()
"""`player` has a new name."""

data_requested = Signal()
"""Answer with a dict, ready for JSON, of what the app holds on `player`."""
