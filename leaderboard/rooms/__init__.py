"""What races and events share: a room with a link, its members, and its live state."""
