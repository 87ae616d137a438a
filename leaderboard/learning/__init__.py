"""What a player has learnt: the guided first charts, the lessons and the drills."""
