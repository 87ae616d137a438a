"""Players' reports, the curators' queue, and the log of what they decided."""
