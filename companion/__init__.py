"""A camera referee for the card game War."""
