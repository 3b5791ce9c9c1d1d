"""Builds the app's static files, with the standard library alone. Any Python that runs start.py can run it."""
