"""It is sent inside the transaction. Use `on_commit` for what others will see."""

from django.dispatch import Signal

boards_changed = Signal()
"""What the boards of the charts with these `slugs` show has changed, and if `atlas_too` a record
on a shelf or of a daily chart."""
