"""A player’s review of their own first solve."""
