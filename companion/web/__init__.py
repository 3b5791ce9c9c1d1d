"""The table page and the phone camera."""
