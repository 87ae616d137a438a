"""Five unseen charts in a row. Their boards are summaries, in `boards/sprint_boards.py`."""
