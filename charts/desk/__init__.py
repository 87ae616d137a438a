"""What curators do to shelves and charts. The pages are in `frontend.desk`."""
