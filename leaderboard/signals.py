"""Each is sent inside the transaction. Use `on_commit` for what others will see."""

from django.dispatch import Signal

attempt_solved = Signal()
"""`attempt` has its first solve, accepted or not."""

listing_changed = Signal()
"""`time` came onto its board or left it: see `time.is_listed`. The `board` is locked and up to
date, and `former_record` is the FastestTime that led it before, or None."""

board_changed = Signal()
"""What the leaderboard of `chart` shows has changed; its first row too if `record_changed`."""
