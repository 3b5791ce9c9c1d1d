"""The app that needs no computer: the same package and page, run by a browser. It is built, and not installed."""
