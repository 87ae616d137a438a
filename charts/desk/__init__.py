"""The curators’ admin for shelves and charts."""
