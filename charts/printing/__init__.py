"""Charts on paper, as a vector PDF."""
