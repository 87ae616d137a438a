"""The curators' pages, in Django's admin. They stay English."""
