"""Charts that players bring: proved by a worker, unlisted, and never ranked."""
