"""Short work that a request hands to a worker, and waits for without holding a thread."""
