"""Drawing a chart by hand, in the admin."""
