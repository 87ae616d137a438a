from django.dispatch import Signal

charts_rearranged = Signal()
"""Stored charts changed shelf or status in bulk, which sends no `post_save`."""
