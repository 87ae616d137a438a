"""A chart that a player brought has no owner: it is theirs by their attempt at it."""
