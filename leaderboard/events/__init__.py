"""Private rooms with several new charts, an opening and a closing: for a class or a club."""
