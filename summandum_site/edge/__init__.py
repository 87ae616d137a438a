"""What stands between Uvicorn and Django, on the event loop: all waiting is done here."""
